import Foundation
import Runnel

/// Remembers how actions are described, since a search meets the same few again and again and reflection is slow.
///
/// Actions need not be `Hashable`, so they are looked up by their bits. The same bits are the same value: each entry
/// keeps its action alive, so storage that the bits point to is neither reused nor changed in place. Equal actions
/// with other bits are merely described again.
final class ActionNames {
  /// Stands for a description, and is the same in every process. Sorting and comparing these is much quicker.
  typealias Digest = UInt64

  private final class Entry {
    let bits: [UInt8]
    let name: String
    let digest: Digest
    let action: Any

    init(bits: [UInt8], action: Any) {
      self.bits = bits
      self.action = action
      name = describe(action, limit: 2_000)
      digest = ActionNames.digest(of: name)
    }
  }

  /// A place for each hash of bits. A newcomer takes the place over, which bounds the memory.
  @exclusivity(unchecked) private var entries: [Entry?] = Array(repeating: nil, count: 1_024)

  static func digest(of name: String) -> Digest {
    hash(name.utf8)
  }

  /// The digests of the descriptions of `actions`, in their order. Every call must be with the same type.
  func digests<Action>(of actions: [Action]) -> [Digest] {
    // Sound because the bytes are only copied and compared, never read as a value.
    actions.withUnsafeBytes { bytes in
      digests(count: actions.count, bytes: bytes, size: MemoryLayout<Action>.size) { actions[$0] }
    }
  }

  func name<Action>(of action: Action) -> String {
    withUnsafeBytes(of: action) { entry(for: $0) { action }.name }
  }

  /// FNV-1a.
  private static func hash(_ bytes: some Sequence<UInt8>) -> UInt64 {
    bytes.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
  }

  // Not generic, since generic code spends most of its time here on looking types up.
  private func digests(count: Int, bytes: UnsafeRawBufferPointer, size: Int, action: (Int) -> Any) -> [Digest]
  {
    (0..<count).map { index in
      let start: Int = index * (bytes.count / count)
      return entry(for: UnsafeRawBufferPointer(rebasing: bytes[start..<start + size])) { action(index) }
        .digest
    }
  }

  private func entry(for bits: UnsafeRawBufferPointer, action: () -> Any) -> Entry {
    let place: Int = Int(truncatingIfNeeded: Self.hash(bits) >> 20) & (entries.count - 1)
    if let entry = entries[place], bits.baseAddress.map({ memcmp($0, entry.bits, bits.count) }) ?? 0 == 0 {
      return entry
    }
    let entry: Entry = Entry(bits: Array(bits), action: action())
    entries[place] = entry
    return entry
  }
}
