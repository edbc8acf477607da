//! Lines in and text out: with a live countdown on a terminal, and plainly through a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use rustyline_async::{Readline, ReadlineEvent, SharedWriter};
use tokio::sync::mpsc;

pub enum Prompt {
    Terminal(Box<Editor>),
    Pipe(mpsc::Receiver<String>),
    /// The terminal could not be taken up again.
    Closed,
}

pub struct Editor {
    input: Readline,
    output: SharedWriter,
    /// It may hold a part of a line.
    has_listened: bool,
}

impl Editor {
    fn open() -> anyhow::Result<Box<Self>> {
        let (input, output) = Readline::new("> ".into())?;
        Ok(Box::new(Self { input, output, has_listened: false }))
    }

    async fn line(&mut self) -> Option<String> {
        self.has_listened = true;
        let event = self.input.readline().await.ok()?;
        self.has_listened = false;
        match event {
            ReadlineEvent::Line(line) => {
                self.input.add_history_entry(line.clone());
                Some(line)
            }
            ReadlineEvent::Interrupted => {
                // Ctrl-C leaves the cursor at the end of what was being typed.
                _ = writeln!(self.output);
                None
            }
            ReadlineEvent::Eof => None,
        }
    }
}

impl Prompt {
    pub fn open() -> anyhow::Result<Self> {
        if io::stdin().is_terminal() && io::stdout().is_terminal() {
            return Editor::open().map(Self::Terminal);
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
            Self::Terminal(editor) => editor.line().await,
            Self::Closed => None,
        }
    }

    /// Drops what is half typed. The editor has no way to empty its line, so it is replaced.
    pub fn forget_typing(&mut self) -> anyhow::Result<()> {
        let Self::Terminal(editor) = self else { return Ok(()) };
        if !editor.has_listened {
            return Ok(());
        }
        let history = editor.input.get_history_entries().clone();
        editor.input.flush()?;
        // The old one first, since it leaves raw mode as it goes.
        *self = Self::Closed;
        let mut editor = Editor::open()?;
        editor.input.set_history_entries(history);
        *self = Self::Terminal(editor);
        Ok(())
    }

    pub fn print(&mut self, text: &str) -> anyhow::Result<()> {
        match self {
            Self::Pipe(_) | Self::Closed => writeln!(io::stdout(), "{text}\n")?,
            Self::Terminal(editor) => {
                editor.output.write_all(format!("{text}\n\n").as_bytes())?;
                editor.input.flush()?;
            }
        }
        Ok(())
    }

    /// Shows the time that is left before what is being typed.
    pub fn count_down(&mut self, left: Option<String>) -> anyhow::Result<()> {
        if let Self::Terminal(editor) = self {
            editor.input.update_prompt(&left.map_or("> ".into(), |left| format!("{left} > ")))?;
        }
        Ok(())
    }
}
