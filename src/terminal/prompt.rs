//! Lines in and text out: with a live countdown on a terminal, and plainly through a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline_async::{Readline, ReadlineEvent, SharedWriter};
use tokio::sync::mpsc;

pub enum Prompt {
    Terminal(Box<Readline>, SharedWriter),
    Pipe(mpsc::Receiver<String>),
}

impl Prompt {
    pub fn open() -> anyhow::Result<Self> {
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            let (editor, writer) = Readline::new("> ".into())?;
            return Ok(Self::Terminal(Box::new(editor), writer));
        }
        let (lines, reader) = mpsc::channel(1);
        std::thread::spawn(move || {
            let typed = io::stdin().lock().split(b'\n').map_while(Result::ok);
            typed
                .map(|line| String::from_utf8_lossy(&line).into())
                .try_for_each(|line| lines.blocking_send(line))
        });
        Ok(Self::Pipe(reader))
    }

    /// `None` at the end of input, Ctrl-D or Ctrl-C.
    pub async fn line(&mut self) -> Option<String> {
        match self {
            Self::Pipe(lines) => lines.recv().await,
            Self::Terminal(editor, writer) => match editor.readline().await.ok()? {
                ReadlineEvent::Line(line) => {
                    editor.add_history_entry(line.clone());
                    Some(line)
                }
                ReadlineEvent::Interrupted => {
                    // Ctrl-C leaves the cursor at the end of what was being typed.
                    _ = writeln!(writer);
                    None
                }
                ReadlineEvent::Eof => None,
            },
        }
    }

    pub fn print(&mut self, text: &str) -> anyhow::Result<()> {
        match self {
            Self::Pipe(_) => writeln!(io::stdout(), "{text}\n")?,
            Self::Terminal(editor, writer) => {
                writer.write_all(format!("{text}\n\n").as_bytes())?;
                editor.flush()?;
            }
        }
        Ok(())
    }

    /// Shows the time that is left before what is being typed.
    pub fn count_down(&mut self, left: Option<String>) -> anyhow::Result<()> {
        if let Self::Terminal(editor, _) = self {
            editor.update_prompt(&left.map_or("> ".into(), |left| format!("{left} > ")))?;
        }
        Ok(())
    }
}
