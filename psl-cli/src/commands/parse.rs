//! `etld parse`.

use std::io::{self, IsTerminal};

use anyhow::Result;
use psl_analytics::Record;
use psl_core::limits::MAX_INPUT_BYTES;

use crate::args::ParseFormat;
use crate::exit::ExitStatus;
use crate::input::error::RowError;
use crate::input::row::{Row, RowKind};
use crate::input::write_back::push_name;
use crate::output::json;
use crate::output::lines::LineWriter;
use crate::output::table::TableWriter;
use crate::pipeline::Pipeline;
use crate::pipeline::worker::{RowOutput, RowProcessor};

const COLUMN_NAMES: [&str; 7] =
    ["host", "subdomain", "domain", "suffix", "rule", "section", "error"];

/// The values of [`COLUMN_NAMES`]. All are validated text, so none needs escaping.
type Values<'a> = [Option<&'a str>; COLUMN_NAMES.len()];

pub fn print_parts(pipeline: Pipeline, format: Option<ParseFormat>) -> Result<ExitStatus> {
    let default_format =
        if io::stdout().is_terminal() { ParseFormat::Table } else { ParseFormat::Tsv };
    let format = format.unwrap_or(default_format);
    let printer = PartsPrinter { format };
    let (_, report) = match format {
        ParseFormat::Table => pipeline.stream_rows(printer, TableWriter::new(&COLUMN_NAMES))?,
        ParseFormat::Tsv => {
            pipeline.stream_rows(printer, LineWriter { header: COLUMN_NAMES.join("\t") + "\n" })?
        }
        ParseFormat::Json => pipeline.stream_rows(printer, LineWriter::default())?,
    };
    Ok(report.status)
}

#[derive(Clone)]
struct PartsPrinter {
    format: ParseFormat,
}

impl RowProcessor for PartsPrinter {
    #[inline]
    fn process_row(
        &mut self,
        row: &Row,
        record: &Record,
        output: &mut RowOutput,
    ) -> Result<bool, RowError> {
        let output = &mut output.buffer.bytes;
        let host = match record.host() {
            Ok(host) => host,
            Err(error) => {
                let code = if let RowKind::Invalid(error) = row.kind {
                    error.code()
                } else {
                    error.code()
                };
                self.push_values(output, row, &[None, None, None, None, None, None, Some(code)]);
                return Ok(false);
            }
        };
        let (name, subdomain, domain) = (host.name(), host.subdomain(), host.registrable_domain());
        let (suffix, rule) = (host.suffix(), host.rule_text());
        let section = host.section().map(|section| section.as_str());
        let values = [
            Some(&*name),
            subdomain.as_deref(),
            domain.as_deref(),
            Some(&suffix),
            Some(&rule),
            section,
            None,
        ];
        self.push_values(output, row, &values);
        Ok(!host.is_single_label())
    }
}

impl PartsPrinter {
    fn push_values(&self, output: &mut Vec<u8>, row: &Row, values: &Values) {
        match self.format {
            ParseFormat::Table => push_cells(output, values, psl_analytics::append_text),
            ParseFormat::Tsv => {
                push_cells(output, values, |output, name| push_name(output, name, b""))
            }
            ParseFormat::Json => push_json_object(output, &row.value, values),
        }
    }
}

fn push_cells(output: &mut Vec<u8>, values: &Values, push_cell: impl Fn(&mut Vec<u8>, &[u8])) {
    for (value, &separator) in values.iter().zip(b"\t\t\t\t\t\t\n") {
        if let Some(text) = value {
            push_cell(output, text.as_bytes());
        }
        output.push(separator);
    }
}

fn push_json_object(output: &mut Vec<u8>, input: &[u8], values: &Values) {
    output.extend_from_slice(b"{\"input\":");
    if input.len() <= MAX_INPUT_BYTES {
        json::push_string(output, input);
    } else {
        output.extend_from_slice(b"null");
    }
    // Unlike a loop, this makes each name a constant, which is copied without a call.
    json::push_member(output, COLUMN_NAMES[0], values[0]);
    json::push_member(output, COLUMN_NAMES[1], values[1]);
    json::push_member(output, COLUMN_NAMES[2], values[2]);
    json::push_member(output, COLUMN_NAMES[3], values[3]);
    json::push_member(output, COLUMN_NAMES[4], values[4]);
    json::push_member(output, COLUMN_NAMES[5], values[5]);
    json::push_member(output, COLUMN_NAMES[6], values[6]);
    output.extend_from_slice(b"}\n");
}
