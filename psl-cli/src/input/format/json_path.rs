//! Finds values in JSON text by their paths, without building a tree.
//!
//! A path is keys and array indices between dots. A key may contain dots itself, and a key that is
//! the whole rest of the path takes precedence. Of two equal keys the last counts, as in jq.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// The paths of the value and of the amount.
pub(super) type Paths<'p> = [Option<&'p str>; 2];

/// The JSON text at each of the [`Paths`].
type Values<'a> = [Option<&'a str>; 2];

/// Validates all of `text`, which must be an object or an array, and returns the values at `paths`.
pub(super) fn find_values<'a>(text: &'a str, paths: Paths) -> serde_json::Result<Values<'a>> {
    let mut deserializer = serde_json::Deserializer::from_str(text);
    let values = deserializer.deserialize_any(Search { paths, ..Search::default() })?;
    deserializer.end().map(|()| values)
}

/// The search among the members of one object or array.
#[derive(Default)]
struct Search<'a, 'p> {
    paths: Paths<'p>,
    /// The members whose key is a whole path.
    members: Values<'a>,
    /// The values inside members whose key starts a path.
    descendants: Values<'a>,
}

impl<'a> Search<'a, '_> {
    /// Records the member `json`. `remainders` are the paths after its key.
    fn add_member<E: Error>(&mut self, json: &'a str, remainders: Paths) -> Result<(), E> {
        let subpaths = remainders.map(|remainder| remainder?.strip_prefix('.'));
        let mut values = Values::default();
        if subpaths != [None; 2] && json.starts_with(['{', '[']) {
            values = find_values(json, subpaths).map_err(E::custom)?;
        }
        for (index, remainder) in remainders.into_iter().enumerate() {
            match remainder {
                Some("") => self.members[index] = Some(json),
                Some(_) => self.descendants[index] = values[index].or(self.descendants[index]),
                None => {}
            }
        }
        Ok(())
    }

    fn finish(self) -> Values<'a> {
        std::array::from_fn(|index| self.members[index].or(self.descendants[index]))
    }
}

impl<'a> Visitor<'a> for Search<'a, '_> {
    type Value = Values<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or an array")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<Values<'a>, A::Error> {
        while let Some(remainders) = object.next_key_seed(KeyMatcher(&self.paths))? {
            if remainders.iter().all(Option::is_none) {
                object.next_value::<IgnoredAny>()?;
            } else {
                self.add_member(object.next_value::<&RawValue>()?.get(), remainders)?;
            }
        }
        Ok(self.finish())
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut array: A) -> Result<Values<'a>, A::Error> {
        let (mut index, mut buffer) = (0_usize, core::fmt::NumBuffer::new());
        while let Some(element) = array.next_element::<&RawValue>()? {
            self.add_member(element.get(), strip_key(&self.paths, index.format_into(&mut buffer)))?;
            index += 1;
        }
        Ok(self.finish())
    }
}

/// Returns the rest of each of `paths` that starts with `key`: nothing, or a dot and a subpath.
#[inline]
fn strip_key<'p>(paths: &Paths<'p>, key: &str) -> Paths<'p> {
    let strip = |path: Option<&'p str>| {
        let (start, rest) = path?.split_at_checked(key.len())?;
        ((rest.is_empty() || rest.starts_with('.')) && start == key).then_some(rest)
    };
    [strip(paths[0]), strip(paths[1])]
}

/// Applies [`strip_key`] to the next key of an object, without copying the key.
struct KeyMatcher<'s, 'p>(&'s Paths<'p>);

impl<'a, 'p> DeserializeSeed<'a> for KeyMatcher<'_, 'p> {
    type Value = Paths<'p>;

    fn deserialize<D: Deserializer<'a>>(self, deserializer: D) -> Result<Paths<'p>, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'p> Visitor<'_> for KeyMatcher<'_, 'p> {
    type Value = Paths<'p>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<Paths<'p>, E> {
        Ok(strip_key(self.0, key))
    }
}

/// Returns the bytes of the valid JSON value `json`, or `None` if it is not a string. They need not
/// be UTF-8.
pub(super) fn decode_string(json: &[u8]) -> Option<Cow<'_, [u8]>> {
    let text = json.strip_circumfix(b"\"", b"\"")?;
    if memchr::memchr(b'\\', text).is_none() {
        return Some(text.into());
    }
    serde_json::Deserializer::from_slice(json).deserialize_bytes(BytesVisitor).ok().map(Cow::Owned)
}

struct BytesVisitor;

impl Visitor<'_> for BytesVisitor {
    type Value = Vec<u8>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Vec<u8>, E> {
        Ok(bytes.into())
    }
}

/// Whether the valid `json` nests more than `max_depth` objects and arrays. serde_json skips values
/// of any depth without recursion, but the programs that read our output have limits.
pub(super) fn exceeds_depth(json: &[u8], max_depth: usize) -> bool {
    let count = |byte| memchr::memchr_iter(byte, json).count();
    if json.len() <= 2 * max_depth || count(b'{') + count(b'[') <= max_depth {
        return false;
    }
    let (mut bytes, mut depth, mut is_in_string) = (json.iter(), 0, false);
    while depth <= max_depth
        && let Some(byte) = bytes.next()
    {
        match (byte, is_in_string) {
            (b'"', _) => is_in_string = !is_in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth -= 1,
            _ => {}
        }
    }
    depth > max_depth
}
