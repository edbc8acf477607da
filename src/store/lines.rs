//! The frame of an export: a first line with the format, a line for each record, and a last line
//! that counts them.

use std::io::{BufRead, BufReader, BufWriter, Read, Write};

use crc32fast::Hasher;
use serde::{Deserialize, Serialize};

use super::error::{Result, StoreError};
use super::folder::FORMAT;
use super::records::AnyRecord;

const MAX_LINE_MIB: usize = 4;

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Frame {
    Format {
        version: u32,
    },
    /// The oldest exports have neither field.
    End {
        records: Option<usize>,
        /// The CRC-32 of the records' lines, without their endings.
        checksum: Option<u32>,
    },
}

pub struct LineWriter<W: Write> {
    out: BufWriter<W>,
    records: usize,
    checksum: Hasher,
}

impl<W: Write> LineWriter<W> {
    pub fn start(out: W) -> Result<Self> {
        let mut writer = Self { out: BufWriter::new(out), records: 0, checksum: Hasher::new() };
        writer.line(&Frame::Format { version: FORMAT })?;
        Ok(writer)
    }

    pub fn write(&mut self, record: &impl Serialize) -> Result<()> {
        let json = self.line(record)?;
        self.checksum.update(&json);
        self.records += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        let checksum = Some(self.checksum.clone().finalize());
        self.line(&Frame::End { records: Some(self.records), checksum })?;
        Ok(self.out.flush()?)
    }

    fn line(&mut self, value: &impl Serialize) -> Result<Vec<u8>> {
        let json = serde_json::to_vec(value)?;
        self.out.write_all(&json)?;
        self.out.write_all(b"\n")?;
        Ok(json)
    }
}

pub struct LineReader<R> {
    input: BufReader<R>,
    format: u32,
    /// The line read last, and its number.
    line: Vec<u8>,
    number: usize,
    records: usize,
    checksum: Hasher,
    was_changed: bool,
}

impl<R: Read> LineReader<R> {
    pub fn start(input: R) -> Result<Self> {
        let (input, line, checksum) = (BufReader::new(input), Vec::new(), Hasher::new());
        let mut reader =
            Self { input, format: 0, line, number: 0, records: 0, checksum, was_changed: false };
        reader.expect_line()?;
        match serde_json::from_slice(&reader.line) {
            Ok(Frame::Format { version }) if version > FORMAT => {
                Err(StoreError::NewerFormat(version))
            }
            Ok(Frame::Format { version: format @ 1.. }) => Ok(Self { format, ..reader }),
            _ => Err(reader.bad("this is not the start of a make24 export")),
        }
    }

    pub fn format(&self) -> u32 {
        self.format
    }

    /// The next record; `None` at the end of an export that has all its lines.
    pub fn next(&mut self) -> Result<Option<Box<dyn AnyRecord>>> {
        self.expect_line()?;
        let problem = match <dyn AnyRecord>::from_line(&self.line) {
            Ok(record) => {
                self.records += 1;
                self.checksum.update(self.line.trim_ascii());
                return Ok(Some(record));
            }
            Err(error) => error.to_string(),
        };
        match serde_json::from_slice(&self.line) {
            Ok(Frame::End { records, checksum }) => self.end(records, checksum).map(|()| None),
            Ok(Frame::Format { .. }) => Err(self.bad("another export starts here")),
            Err(_) => Err(self.bad(problem.split(" at line ").next().unwrap_or(&problem))),
        }
    }

    /// Once at the end: whether the records differ from those that were written.
    pub fn was_changed(&self) -> bool {
        self.was_changed
    }

    /// Blames the line read last.
    pub fn bad(&self, problem: impl Into<String>) -> StoreError {
        StoreError::BadLine { line: self.number, problem: problem.into() }
    }

    fn end(&mut self, records: Option<usize>, checksum: Option<u32>) -> Result<()> {
        if let Some(written) = records.filter(|written| *written != self.records) {
            return Err(self.bad(format!(
                "the export had {written} records, and the input has {}; if you meant that, change \"records\" on this line",
                self.records
            )));
        }
        self.was_changed = checksum.is_some_and(|sum| sum != self.checksum.clone().finalize());
        if self.read_line()? {
            return Err(self.bad("there is more after the end of the export"));
        }
        Ok(())
    }

    fn expect_line(&mut self) -> Result<()> {
        if self.read_line()? {
            return Ok(());
        }
        Err(self.bad("the input stops before the end of the export"))
    }

    /// Reads the next line that is not blank, and says whether there was one.
    fn read_line(&mut self) -> Result<bool> {
        const LIMIT: usize = MAX_LINE_MIB << 20;
        loop {
            self.line.clear();
            self.number += 1;
            match self.input.by_ref().take(LIMIT as u64 + 1).read_until(b'\n', &mut self.line) {
                Err(error) => return Err(self.bad(format!("cannot read the input: {error}"))),
                Ok(0) => return Ok(false),
                Ok(length) if length > LIMIT => {
                    return Err(self.bad(format!("a line may be {MAX_LINE_MIB} MiB at most")));
                }
                Ok(_) if self.line.trim_ascii().is_empty() => {}
                Ok(_) => return Ok(true),
            }
        }
    }
}
