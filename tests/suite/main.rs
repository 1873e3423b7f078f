//! Every test, a module a topic.
