//! The outputs of the kernel: what each selects from a record, and the array that it builds.

use std::sync::Arc;

use arrow_array::builder::BooleanBuilder;
use arrow_array::{ArrayRef, StructArray};
use arrow_buffer::NullBufferBuilder;
use arrow_schema::{ArrowError, Field};
use psl_analytics::{Extractor, Record};
use psl_core::Section;
use pyo3::prelude::*;

use super::builder::{Layout, StringBuilder};
use super::reader::Row;
use crate::host_set::HostSet;

/// The fields of `extract_parts` that are strings. `has_known_tld` precedes the last.
const PART_NAMES: [&str; 7] =
    ["host", "subdomain", "domain_label", "registrable_domain", "suffix", "section", "error"];

pub enum Output {
    Domains,
    Suffixes,
    Sites,
    Parts,
    Matches(Py<HostSet>),
}

/// Accumulates one array of an [`Output`].
pub struct Collector<'a> {
    output: &'a Output,
    /// One builder, or under [`Output::Parts`] one for each of [`PART_NAMES`].
    pub strings: Vec<StringBuilder>,
    known_tld_flags: BooleanBuilder,
    struct_nulls: NullBufferBuilder,
}

impl<'a> Collector<'a> {
    pub fn new(output: &'a Output, layout: &Layout) -> Self {
        let builder_count = if matches!(output, Output::Parts) { PART_NAMES.len() } else { 1 };
        Self {
            output,
            strings: (0..builder_count).map(|_| StringBuilder::new(layout.clone())).collect(),
            known_tld_flags: BooleanBuilder::with_capacity(0),
            struct_nulls: NullBufferBuilder::new(0),
        }
    }

    pub fn push_batch(&mut self, extractor: &Extractor, rows: &[Row<'_>]) {
        // A null row is read as an empty value, which is invalid.
        let values = rows.iter().map(|row| row.unwrap_or_default());
        let names = &mut self.strings[0];
        match self.output {
            Output::Domains => extractor.extract_batch(values, |_, record| {
                names
                    .push(record.host().ok().and_then(|host| host.registrable_domain()).as_deref());
            }),
            Output::Suffixes => extractor.extract_batch(values, |_, record| {
                names.push(record.host().ok().map(|host| host.suffix()).as_deref());
            }),
            Output::Sites => {
                extractor.extract_batch(values, |_, record| names.push(record.site().as_deref()));
            }
            Output::Matches(host_set) => extractor.extract_batch(values, |_, record| {
                names.push(host_set.get().set.find(record).into_entry().as_deref());
            }),
            Output::Parts => extractor.extract_batch(values, |index, record| {
                self.push_parts(record, rows[index].is_none());
            }),
        }
        self.strings.iter_mut().for_each(StringBuilder::finish_batch);
    }

    fn push_parts(&mut self, record: &Record<'_>, is_null: bool) {
        let [name, subdomain, label, domain, suffix, section, error] = &mut self.strings[..] else {
            unreachable!("there is a builder for each of `PART_NAMES`");
        };
        self.struct_nulls.append(!is_null);
        match record.host() {
            Ok(host) => {
                name.push(Some(&host.name()));
                subdomain.push(host.subdomain().as_deref());
                label.push(host.domain_label().as_deref());
                domain.push(host.registrable_domain().as_deref());
                suffix.push(Some(&host.suffix()));
                section.push(host.section().map(Section::as_str));
                self.known_tld_flags.append_value(host.has_known_tld());
                error.push(None);
            }
            Err(cause) => {
                for builder in [name, subdomain, label, domain, suffix, section] {
                    builder.push(None);
                }
                self.known_tld_flags.append_null();
                error.push((!is_null).then(|| cause.code()));
            }
        }
    }

    pub fn finish(mut self) -> Result<ArrayRef, ArrowError> {
        if !matches!(self.output, Output::Parts) {
            return Ok(self.strings.remove(0).finish());
        }
        let arrays = self.strings.into_iter().map(StringBuilder::finish);
        let mut columns: Vec<_> = PART_NAMES.into_iter().zip(arrays).collect();
        columns
            .insert(columns.len() - 1, ("has_known_tld", Arc::new(self.known_tld_flags.finish())));
        let (fields, arrays): (Vec<_>, _) = columns
            .into_iter()
            .map(|(name, array)| (Field::new(name, array.data_type().clone(), true), array))
            .unzip();
        Ok(Arc::new(StructArray::try_new(fields.into(), arrays, self.struct_nulls.finish())?))
    }
}
