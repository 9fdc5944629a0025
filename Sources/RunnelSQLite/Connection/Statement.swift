import Foundation

#if canImport(SQLite3)
  import SQLite3
#else
  import RunnelSystemSQLite
#endif

/// A prepared statement. Its SQL is a literal, so an app's text can only ever be a bound value.
final class Statement {
  enum Value {
    case integer(Int64)
    case text(Data)
  }

  private let connection: Connection
  private let handle: OpaquePointer?

  init(_ sql: StaticString, on connection: Connection) throws {
    var prepared: OpaquePointer?
    let code: Int32 = sqlite3_prepare_v2(connection.handle, sql.description, -1, &prepared, nil)
    self.connection = connection
    handle = prepared
    // The SQL is fixed, so it can only be wrong by naming a table or column that the file has lost.
    if code == SQLITE_ERROR { throw FileFault.corrupt }
    try connection.check(code)
  }

  deinit { sqlite3_finalize(handle) }

  func bind(_ values: [Value]) throws {
    sqlite3_reset(handle)
    for (index, value) in zip(Int32(1)..., values) {
      switch value {
      case .integer(let number): try connection.check(sqlite3_bind_int64(handle, index, number))
      case .text(let bytes): try connection.check(bind(bytes, at: index))
      }
    }
  }

  func run(_ values: [Value]) throws {
    try bind(values)
    _ = try step()
  }

  /// Moves to the next result, and returns whether there is one.
  func step() throws -> Bool {
    let code: Int32 = sqlite3_step(handle)
    if code == SQLITE_ROW { return true }
    try connection.check(code)
    return false
  }

  func integer(at column: Int32) -> Int64 {
    sqlite3_column_int64(handle, column)
  }

  /// Adds a column's bytes to `buffer`. SQLite's pointer is valid until the next step, and does not leave here.
  func appendBytes(at column: Int32, to buffer: inout [UInt8]) {
    let start: UnsafeRawPointer? = sqlite3_column_blob(handle, column)
    buffer.append(
      contentsOf: UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column))))
  }

  func data(at column: Int32) -> Data {
    var bytes: [UInt8] = []
    appendBytes(at: column, to: &bytes)
    return Data(bytes)
  }

  private func bind(_ text: Data, at index: Int32) -> Int32 {
    // SQLITE_TRANSIENT, a macro that Swift does not import. It has SQLite copy the bytes before the call returns.
    let transient: sqlite3_destructor_type = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
    // Without bytes there may be no pointer, which would bind NULL.
    if text.isEmpty { return sqlite3_bind_text(handle, index, "", 0, transient) }
    // The pointer need not outlast the call, and `CChar` is only another name for the bytes.
    return text.withUnsafeBytes {
      sqlite3_bind_text(
        handle, index, $0.baseAddress?.assumingMemoryBound(to: CChar.self), Int32(clamping: $0.count),
        transient)
    }
  }
}
