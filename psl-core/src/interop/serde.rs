//! Serialization as strings, which are validated when they are deserialized.

use alloc::string::String;
use core::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::domain::Domain;
use crate::policy::{AllowedSuffix, Site};

fn deserialize_string<'de, D: Deserializer<'de>, T, E: Display>(
    deserializer: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
}

/// Writes the canonical name.
impl Serialize for Domain<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// Parses a host name under the pinned list.
impl<'de> Deserialize<'de> for Domain<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_string(deserializer, str::parse)
    }
}

/// Writes the canonical pattern. A pattern under another list is not serializable, because it would
/// be read back under the pinned list.
impl Serialize for AllowedSuffix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

/// Validates a pattern under the pinned list.
impl<'de> Deserialize<'de> for AllowedSuffix {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_string(deserializer, AllowedSuffix::new)
    }
}

/// Writes the site as it displays.
impl Serialize for Site<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads a valid name or an IP address verbatim. There is no lookup, because the site may have been
/// computed under another list.
impl<'de> Deserialize<'de> for Site<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_string(deserializer, |text| Site::parse(text, |_| 0).map(Site::into_owned))
    }
}
