import Foundation

protocol Storage {
    func load() throws -> [Book]
    func save(_ books: [Book]) throws
}

struct FileStorage: Storage {
    let name: String

    func load() throws -> [Book] {
        try JSONDecoder().decode([Book].self, from: Data(contentsOf: location()))
    }

    func save(_ books: [Book]) throws {
        try JSONEncoder().encode(books).write(to: location())
    }

    private func location() -> URL {
        FileManager.default.urls(for: .documentDirectory, in: .userDomainMask)[0].appendingPathComponent(name)
    }
}
