import Foundation

/// Keeps one slice's rows in a database, and remembers what it last committed, so that it can write only the difference.
struct RowsBackend<Row: Identifiable & Codable & Equatable & Sendable>: SliceBackend {
  /// The rows that the database holds for as long as the slice's revision is this one.
  private struct Committed {
    let revision: Int64
    let rows: Rows<Row>
    var numbering: Numbering<Row>
  }

  private let file: DatabaseFile
  private let format: ValueFormat<Rows<Row>>
  private let key: SliceKey
  private let committed: Locked<Committed?> = Locked(nil)

  init(file: DatabaseFile, format: ValueFormat<Rows<Row>>) {
    self.file = file
    self.format = format
    key = SliceKey(format.key)
  }

  func load(fallback: Rows<Row>?) async throws -> (value: Rows<Row>, isOutdated: Bool)? {
    forget()
    let found: (record: SliceRecord, rows: StoredRows)? = try await file.access(key: format.key) { url in
      try Connection.transaction(at: url, .read) { connection in
        try SliceRecord.find(key, in: connection).map { ($0, try StoredRows($0, in: connection)) }
      }
    }
    guard let (record, stored) = found else { return nil }
    let (rows, isOutdated): (Rows<Row>, Bool) = try format.decode(stored.envelope, fallback: fallback)
    // If rows were migrated, or now share an id, they no longer match their entries, and the next save replaces them all.
    if !isOutdated, rows.count == stored.numbers.count {
      let numbering: Numbering<Row> = Numbering(rows, numbers: stored.numbers, floor: record.firstNumber)
      committed.withLock { $0 = Committed(revision: record.revision, rows: rows, numbering: numbering) }
    }
    return (rows, isOutdated)
  }

  func save(_ rows: Rows<Row>?) async throws {
    try await file.access(key: format.key) { url in
      try committed.withLock { committed in
        committed = try Connection.transaction(at: url, rows == nil ? .update : .create) { connection in
          try write(rows, over: &committed, in: connection)
        }
        if let rows { committed?.numbering.advance(to: rows) }
      }
    }
  }

  func setAside() async throws {
    forget()
    try await file.access(key: format.key) { try Recovery(url: $0, key: key).setAside() }
  }

  func purge() async throws {
    forget()
    try await file.access(key: format.key) { try Recovery(url: $0, key: key).purge() }
  }

  private func forget() {
    committed.withLock { $0 = nil }
  }

  /// Returns what will be committed. `old` stays true whether or not that happens: it only gains numbers for new ids.
  private func write(_ rows: Rows<Row>?, over old: inout Committed?, in connection: Connection) throws
    -> Committed?
  {
    let found: SliceRecord? = try SliceRecord.find(key, in: connection)
    if let found, found.version > format.version { throw SliceFault.newerVersion(found.version) }
    guard let rows else {
      try found?.delete(in: connection)
      return nil
    }
    var record: SliceRecord = try found ?? SliceRecord.make(key, in: connection)
    let writer: EntryWriter<Row> = try EntryWriter(connection: connection)
    let numbering: Numbering<Row>
    if let base = old?.rows, old?.revision == found?.revision,
      old!.numbering.highest <= record.lastNumber - Int64(rows.count)
    {
      try writer.write(rows, over: base, numbering: &old!.numbering)
      numbering = old!.numbering
    } else {
      // The first save, or another writer has been here. A difference laid over its rows would mix two states.
      // Or the slice's numbers may run out, and writing it whole counts from 1 again.
      numbering = try writer.write(rows, as: record)
    }
    record.version = Int64(format.version)
    record.revision = Int64.random(in: .min ... .max)
    record.count = Int64(rows.count)
    try record.write(in: connection)
    return Committed(revision: record.revision, rows: rows, numbering: numbering)
  }
}
