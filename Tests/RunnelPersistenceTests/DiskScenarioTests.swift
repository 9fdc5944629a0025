#if os(Linux)
  import Foundation
  import RunnelPersistence
  import Testing

  /// Real files that the system refuses to write. Each test has a process of its own, since it changes that process's limits.
  struct DiskScenarioTests {
    @Test func `a write that runs out of room is reported, keeps the last good file, and is made later`()
      async
    {
      await #expect(processExitsWith: .success) {
        signal(SIGXFSZ, SIG_IGN)
        let resource = __rlimit_resource_t(RLIMIT_FSIZE.rawValue)
        var usual = rlimit()
        try #require(getrlimit(resource, &usual) == 0)
        try await checkSaving { _, isRefused in
          var limit = rlimit(rlim_cur: isRefused ? 10 : usual.rlim_cur, rlim_max: usual.rlim_max)
          try #require(setrlimit(resource, &limit) == 0)
        }
      }
    }

    @Test func `a write to a read-only folder is reported, keeps the last good file, and is made later`()
      async
    {
      await #expect(processExitsWith: .success) {
        // Permissions do not bind the superuser.
        if geteuid() == 0 { try #require(seteuid(65_534) == 0) }
        try await checkSaving { folder, isRefused in
          try #require(chmod(folder.path, isRefused ? 0o500 : 0o700) == 0)
        }
      }
    }
  }

  private func checkSaving(setRefused: (_ folder: URL, _ isRefused: Bool) throws -> Void) async throws {
    try await withFolder { directory in
      let storage = FileStorage(directory: directory)
      let folder = try storage.url(forKey: "count").deletingLastPathComponent()
      let store = ActorStore(Notes(), state: .init())
      let persistence = await store.persist([countSlice.kept(in: storage)])
      await store.send(.increment)
      try await persistence.flush()

      try setRefused(folder, true)
      await store.send(.increment)
      await #expect(throws: (any Error).self) { try await persistence.flush() }
      #expect(persistence.statuses["count"]?.phase == .unwritable)
      #expect(try storage.read(key: "count") == envelope("1"))

      try setRefused(folder, false)
      // A retry that was refused may still be on its way back, and the first flush would wait for that one.
      try? await persistence.flush()
      try await persistence.flush()
      #expect(try storage.read(key: "count") == envelope("2"))
    }
  }
#endif
