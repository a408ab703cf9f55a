//! Reserves the large buffers of a result.

/// Reserves `additional_count` elements if possible. On Linux, it requests transparent huge pages for
/// a large buffer, because its page faults would otherwise be a fifth of the run time.
pub fn reserve_buffer<T>(buffer: &mut Vec<T>, additional_count: usize) {
    let old_capacity = buffer.capacity();
    // The count may be an estimate, so a failure is left to the push that needs the memory.
    if buffer.try_reserve(additional_count).is_ok() && buffer.capacity() != old_capacity {
        #[cfg(target_os = "linux")]
        request_huge_pages(buffer.as_mut_ptr().cast(), buffer.capacity() * size_of::<T>());
    }
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "std has no `madvise`")]
fn request_huge_pages(start: *mut libc::c_void, byte_count: usize) {
    /// Twice the usual size of a huge page, so that the buffer contains an aligned one.
    const MIN_BYTES: usize = 4 << 20;
    if byte_count >= MIN_BYTES {
        // SAFETY: neither call accesses memory, and `MADV_HUGEPAGE` does not change its contents.
        unsafe {
            let page_offset = start.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let page_start = start.wrapping_byte_sub(page_offset);
            libc::madvise(page_start, page_offset + byte_count, libc::MADV_HUGEPAGE);
        }
    }
}
