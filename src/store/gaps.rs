//! Counting the tickets given up before a given one, in a Fenwick tree.
//!
//! Node `n` counts the gaps among the [`span`]`(n)` tickets that end at `n`. A count or a change
//! visits a logarithmic number of nodes, and a node that would hold zero is not stored.

use super::database::Txn;
use super::error::Result;
use super::key::{Key, pack};

/// The tree under one key prefix.
pub struct Gaps(pub Key);

impl Gaps {
    pub fn up_to(&self, txn: &Txn, ticket: u64) -> Result<u64> {
        self.between(txn, 0, ticket)
    }

    /// Adds the node of the newest ticket.
    pub fn issue(&self, txn: &mut Txn, ticket: u64) -> Result<()> {
        let gaps = self.between(txn, ticket - span(ticket), ticket - 1)?;
        if gaps > 0 {
            txn.write(&self.node(ticket), pack([gaps]));
        }
        Ok(())
    }

    /// Counts a gap in every node that spans `ticket`, of the `issued` that there are.
    pub fn give_up(&self, txn: &mut Txn, ticket: u64, issued: u64) -> Result<()> {
        let mut node = ticket;
        while node <= issued {
            let [gaps] = txn.numbers(&self.node(node))?;
            txn.write(&self.node(node), pack([gaps + 1]));
            node += span(node);
        }
        Ok(())
    }

    pub fn clear(&self, txn: &mut Txn) -> Result<()> {
        txn.erase_all(&self.0)
    }

    /// After `low` and up to `high`. Whole spans must lead from `high` down to `low`.
    fn between(&self, txn: &Txn, low: u64, high: u64) -> Result<u64> {
        let (mut node, mut total) = (high, 0);
        while node > low {
            let [gaps] = txn.numbers(&self.node(node))?;
            total += gaps;
            node -= span(node);
        }
        Ok(total)
    }

    fn node(&self, node: u64) -> Key {
        self.0.clone().number(node)
    }
}

/// The value of the node's lowest set bit.
fn span(node: u64) -> u64 {
    1 << node.trailing_zeros()
}
