import Foundation

protocol PlantStore {
    func load() async -> [Plant]
    func save(_ plants: [Plant])
}

struct DefaultsStore: PlantStore {
    private let key = "plants"

    func load() async -> [Plant] {
        guard let data = UserDefaults.standard.data(forKey: key) else { return [] }
        return (try? JSONDecoder().decode([Plant].self, from: data)) ?? []
    }

    func save(_ plants: [Plant]) {
        UserDefaults.standard.set(try? JSONEncoder().encode(plants), forKey: key)
    }
}
