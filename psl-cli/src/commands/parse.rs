//! `etld parse`.

use std::io::{self, IsTerminal};

use anyhow::Result;
use psl_core::RuleKind;

use crate::exit::ExitStatus;
use crate::input::rows::Row;
use crate::output::lines::LineWriter;
use crate::output::table::TableWriter;
use crate::output::{OutputBuffer, ParseFormat, format_name, json};
use crate::pipeline::Pipeline;
use crate::pipeline::worker::Renderer;
use crate::resolver::host::{Host, HostResult};
use crate::short_text::append_text;

const COLUMN_NAMES: [&str; 7] =
    ["host", "subdomain", "domain", "suffix", "rule", "section", "error"];

/// The values of [`COLUMN_NAMES`]. All are validated text, so none needs escaping.
type Values<'a> = [Option<&'a [u8]>; COLUMN_NAMES.len()];

pub fn print_parts(pipeline: Pipeline, format: Option<ParseFormat>) -> Result<ExitStatus> {
    let default_format =
        if io::stdout().is_terminal() { ParseFormat::Table } else { ParseFormat::Tsv };
    let format = format.unwrap_or(default_format);
    let renderer = PartsRenderer { format, unicode: pipeline.resolver.options.unicode };
    let report = match format {
        ParseFormat::Table => pipeline.stream_rows(renderer, TableWriter::new(&COLUMN_NAMES)),
        ParseFormat::Tsv => {
            pipeline.stream_rows(renderer, LineWriter { header: COLUMN_NAMES.join("\t") + "\n" })
        }
        ParseFormat::Json => pipeline.stream_rows(renderer, LineWriter::default()),
    };
    Ok(report?.status)
}

#[derive(Clone)]
struct PartsRenderer {
    format: ParseFormat,
    unicode: bool,
}

impl Renderer for PartsRenderer {
    const NEEDS_RULE: bool = true;

    #[inline(always)]
    fn render_row(&mut self, row: Row, host: HostResult, buffer: &mut OutputBuffer) -> bool {
        match host {
            Ok(host) => self.push_host(&mut buffer.bytes, row, host),
            Err(error) => {
                self.push_values(
                    &mut buffer.bytes,
                    row,
                    [None, None, None, None, None, None, Some(error.as_code().as_bytes())],
                );
            }
        }
        host.is_ok_and(Host::has_several_labels)
    }
}

impl PartsRenderer {
    #[inline(always)]
    fn push_host(&self, output: &mut Vec<u8>, row: Row, host: Host) {
        let names = [
            Some(host.name.as_bytes()),
            host.get_subdomain(),
            host.get_registrable_domain(),
            Some(host.get_suffix()),
        ];
        let unicode_names;
        let [name, subdomain, domain, suffix] = if self.unicode {
            unicode_names = names.map(|name| name.map(|name| format_name(name, true)));
            unicode_names.each_ref().map(Option::as_deref)
        } else {
            names
        };
        let prefixed_rule = host.rule.filter(|rule| rule.kind() != RuleKind::Normal).map(|rule| {
            [rule.kind().prefix().as_bytes(), &format_name(rule.name().as_bytes(), self.unicode)]
                .concat()
        });
        // The text of a normal rule is the suffix.
        let rule = prefixed_rule.as_deref().or(suffix);
        let section =
            host.rule.and_then(|rule| rule.section()).map(|section| section.as_str().as_bytes());
        self.push_values(output, row, [name, subdomain, domain, suffix, rule, section, None]);
    }

    fn push_values(&self, output: &mut Vec<u8>, row: Row, values: Values) {
        match self.format {
            ParseFormat::Table | ParseFormat::Tsv => push_tsv_row(output, row.get_chunk(), values),
            ParseFormat::Json => {
                push_json_object(output, row.get_chunk(), row.decode_value().as_deref(), values)
            }
        }
    }
}

#[inline(always)]
fn push_tsv_row(output: &mut Vec<u8>, chunk: &[u8], values: Values) {
    for (value, &separator) in values.into_iter().zip(b"\t\t\t\t\t\t\n") {
        if let Some(text) = value {
            append_text(output, chunk, text);
        }
        output.push(separator);
    }
}

#[inline(always)]
fn push_json_object(output: &mut Vec<u8>, chunk: &[u8], input: Option<&str>, values: Values) {
    output.extend_from_slice(b"{\"input\":");
    match input {
        Some(text) => json::push_string(output, chunk, text),
        None => output.extend_from_slice(b"null"),
    }
    // Unlike a loop, this makes each name a constant, which is copied without a call.
    json::push_member(output, chunk, COLUMN_NAMES[0], values[0]);
    json::push_member(output, chunk, COLUMN_NAMES[1], values[1]);
    json::push_member(output, chunk, COLUMN_NAMES[2], values[2]);
    json::push_member(output, chunk, COLUMN_NAMES[3], values[3]);
    json::push_member(output, chunk, COLUMN_NAMES[4], values[4]);
    json::push_member(output, chunk, COLUMN_NAMES[5], values[5]);
    json::push_member(output, chunk, COLUMN_NAMES[6], values[6]);
    output.extend_from_slice(b"}\n");
}
