//! Rooms and clients on one thread, with a simulated clock, disk and network.

mod absence;
mod machine;
mod manners;
mod simulation;
mod trust;
mod world;
