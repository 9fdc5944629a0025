#if canImport(Darwin)
  import Darwin
#elseif canImport(Android)
  import Android
#elseif canImport(Musl)
  import Musl
#else
  import Glibc
#endif

/// A value behind a mutex: the one lock that Runnel uses. Copies share both.
///
/// It wraps a POSIX mutex because Thread Sanitizer reports false races on `Synchronization.Mutex` on Linux.
/// Unchecked because the value is only reached with the mutex held. Code that takes out a value which is not `Sendable` says
/// why it may.
@usableFromInline
package struct Locked<Value>: @unchecked Sendable {
  /// The mutex is the buffer's one element, where it never moves.
  @usableFromInline
  final class Storage: ManagedBuffer<Value, pthread_mutex_t> {
    @inlinable deinit {
      withUnsafeMutablePointerToElements { _ = pthread_mutex_destroy($0) }
    }
  }

  @usableFromInline let storage: ManagedBuffer<Value, pthread_mutex_t>

  @inlinable package init(_ value: Value) {
    storage = Storage.create(minimumCapacity: 1) { _ in value }
    storage.withUnsafeMutablePointerToElements { mutex in
      mutex.initialize(to: pthread_mutex_t())
      pthread_mutex_init(mutex, nil)
    }
  }

  /// Runs `body` with the lock held. The lock is not recursive.
  @inlinable package func withLock<Result, Failure>(_ body: (inout Value) throws(Failure) -> Result)
    throws(Failure) -> Result
  {
    try storage.withUnsafeMutablePointers { (value, mutex) throws(Failure) in
      pthread_mutex_lock(mutex)
      defer { pthread_mutex_unlock(mutex) }
      return try body(&value.pointee)
    }
  }
}
