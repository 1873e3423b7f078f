//! Files: those that players bring, and our own.
