//! A C library with the interface of libpsl.
