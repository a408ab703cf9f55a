//! `etld domain`, `etld suffix` and `etld site`.

use anyhow::Result;
use psl_analytics::Record;

use crate::exit::ExitStatus;
use crate::input::error::RowError;
use crate::input::format::{Format, Lines};
use crate::input::row::Row;
use crate::input::write_back::ResultName;
use crate::output::rows::RowWriter;
use crate::pipeline::Pipeline;
use crate::pipeline::worker::{RowOutput, RowProcessor};

/// The part of the host to print.
#[derive(Clone, Copy)]
pub enum Component {
    Domain,
    Suffix,
    Site,
}

pub fn print_component(pipeline: Pipeline, component: Component) -> Result<ExitStatus> {
    let (preferred, fallback) = match component {
        Component::Domain => ("domain", "registrable_domain"),
        Component::Suffix => ("suffix", "public_suffix"),
        Component::Site => ("site", "host_site"),
    };
    let name = ResultName { preferred, fallback };
    let printer =
        ComponentPrinter { component, name, has_columns: pipeline.input.columns().is_some() };
    let (_, report) = pipeline.stream_rows(printer, RowWriter::new(Some(name)))?;
    Ok(report.status)
}

#[derive(Clone)]
struct ComponentPrinter {
    component: Component,
    name: ResultName,
    has_columns: bool,
}

impl RowProcessor for ComponentPrinter {
    #[inline]
    fn process_row(
        &mut self,
        row: &Row,
        record: &Record,
        output: &mut RowOutput,
    ) -> Result<bool, RowError> {
        let result = match (self.component, record) {
            (Component::Domain, Record::Host(host)) => host.registrable_domain(),
            (Component::Suffix, Record::Host(host)) => Some(host.suffix()),
            (Component::Site, _) => record.site(),
            _ => None,
        };
        let text = result.as_deref().unwrap_or_default();
        // A direct call is inlined, which matters when a row is only a name.
        if self.has_columns {
            output.format.write_row(output.buffer, row, &self.name, text.as_bytes());
        } else {
            Lines.write_row(output.buffer, row, &self.name, text.as_bytes());
        }
        Ok(result.is_some())
    }

    fn process_directive(&mut self, row: &Row, output: &mut RowOutput) {
        output.format.write_row(output.buffer, row, &self.name, b"");
    }
}
