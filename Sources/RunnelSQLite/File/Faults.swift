/// What makes a whole file unreadable.
enum FileFault: Error {
  case notDatabase
  case foreign
  case truncated(size: Int64)
  case newerSchema(Int64)
  case corrupt

  func error(key: String) -> StorageError {
    switch self {
    case .notDatabase: StorageError(.unrecognized, key: key, "is in a file that is not a SQLite database.")
    case .foreign:
      StorageError(
        .unrecognized, key: key, "is in a database that Runnel did not make. Give it a file of its own.")
    case .truncated(let size):
      StorageError(.truncated, key: key, "is in a database that is cut short after \(size) bytes.")
    case .newerSchema(let version):
      StorageError(
        .newerVersion, key: key, "is in a database of schema \(version), from a newer release of Runnel.")
    case .corrupt: StorageError(.unrecognized, key: key, "is in a database that is corrupt.")
    }
  }
}

/// What stops one slice from being read or written, and leaves the file's other slices alone.
enum SliceFault: Error {
  case rowTooLarge
  case rowTooDeep
  case rowNotWritable
  case brokenRow
  case brokenOrder
  case newerVersion(Int64)

  func error(key: String) -> StorageError {
    switch self {
    case .rowTooLarge:
      StorageError(
        .tooLarge, key: key,
        "has a row over the limit of \(Schema.rowSizeLimit) bytes. Keep large contents in files.")
    case .rowTooDeep:
      StorageError(.tooLarge, key: key, "has a row nested more than \(Schema.rowDepthLimit) levels deep.")
    case .rowNotWritable: StorageError(.unrecognized, key: key, Limits.unwritableNumber)
    case .brokenRow: StorageError(.unrecognized, key: key, "is corrupt: a row is not valid JSON.")
    case .brokenOrder:
      StorageError(.unrecognized, key: key, "is corrupt: rows are missing, or their order is broken.")
    case .newerVersion(let version):
      StorageError(.newerVersion, key: key, "has since been saved as version \(version) by a newer app.")
    }
  }
}
