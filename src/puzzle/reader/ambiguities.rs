//! A bounded search over the places where a text can be read in two ways.

/// The most ambiguities that are tried both ways. Later ones get their likelier reading.
const MAX_DOUBTS: u32 = 8;

/// The most tokens read in all, so that a long text gets fewer readings.
const BUDGET: usize = 8192;

/// One way to decide every doubt. The first reading takes the likelier side of each.
pub(super) struct Ambiguities {
    reading: usize,
    readings: usize,
    met: u32,
    most_met: u32,
}

impl Ambiguities {
    pub fn new(tokens: usize) -> Self {
        Self { reading: 0, readings: BUDGET / tokens.max(1), met: 0, most_met: 0 }
    }

    /// Whether this reading takes the less likely side of the doubt just met.
    pub fn otherwise(&mut self) -> bool {
        if self.met == MAX_DOUBTS {
            return false;
        }
        self.met += 1;
        self.reading >> (self.met - 1) & 1 == 1
    }

    pub fn either<T>(&mut self, likely: T, unlikely: T) -> T {
        if self.otherwise() { unlikely } else { likely }
    }

    /// Moves on to the next reading, if there is one.
    pub fn advance(&mut self) -> bool {
        self.most_met = self.most_met.max(std::mem::take(&mut self.met));
        self.reading += 1;
        self.reading < self.readings.min(1 << self.most_met)
    }
}
