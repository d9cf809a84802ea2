//! Giving freed memory back to the system.

/// glibc's allocator returns only the top of each heap by itself, so after a busy hour one
/// long-lived object could keep all that hour's memory. Other allocators need no such call.
pub(crate) fn release() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library has no such call")]
    // SAFETY: malloc_trim takes no pointer, locks each heap itself and touches only free memory.
    unsafe {
        libc::malloc_trim(0);
    }
}
