//! The `banrye` command, run as a user would run it.

mod catalogue;
mod class;
mod compilers;
mod containment;
mod desk;
mod evidence;
mod explain;
mod files;
mod folders;
mod imports;
mod inputs;
mod limits;
mod machine;
mod manual;
mod own;
mod releases;
mod report;
mod repository;
mod slips;
mod solve;
mod sources;
mod support;
mod verdicts;
mod warm;
mod watch;
