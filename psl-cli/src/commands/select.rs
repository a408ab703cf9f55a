//! `etld domain` and `etld suffix`.

use std::io::{self, IsTerminal};

use anyhow::Result;

use crate::exit::ExitStatus;
use crate::input::rows::Row;
use crate::output::csv::RecordFormatter;
use crate::output::records::RecordWriter;
use crate::output::{OutputBuffer, format_name};
use crate::pipeline::Pipeline;
use crate::pipeline::worker::Renderer;
use crate::resolver::host::HostResult;

/// The part of the host to print.
#[derive(Clone, Copy)]
pub enum Component {
    Domain,
    Suffix,
}

pub fn print_component(pipeline: Pipeline, component: Component) -> Result<ExitStatus> {
    let column_names = match component {
        Component::Domain => ["domain", "registrable_domain"],
        Component::Suffix => ["suffix", "public_suffix"],
    };
    let formatter = RecordFormatter { escapes_controls: io::stdout().is_terminal() };
    let renderer =
        ComponentRenderer { component, unicode: pipeline.resolver.options.unicode, formatter };
    Ok(pipeline.stream_rows(renderer, RecordWriter::new(formatter, Some(column_names)))?.status)
}

#[derive(Clone)]
struct ComponentRenderer {
    component: Component,
    unicode: bool,
    formatter: RecordFormatter,
}

impl ComponentRenderer {
    #[inline(never)]
    fn push_unicode_row(&self, buffer: &mut OutputBuffer, row: Row, name: &[u8]) {
        self.formatter.push_row(buffer, row, &format_name(name, true));
    }
}

impl Renderer for ComponentRenderer {
    #[inline(always)]
    fn render_row(&mut self, row: Row, host: HostResult, buffer: &mut OutputBuffer) -> bool {
        let name = host.map_or_default(|host| match self.component {
            Component::Domain => host.get_registrable_domain().unwrap_or_default(),
            Component::Suffix => host.get_suffix(),
        });
        if self.unicode {
            self.push_unicode_row(buffer, row, name);
        } else {
            self.formatter.push_row(buffer, row, name);
        }
        !name.is_empty()
    }
}
