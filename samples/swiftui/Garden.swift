import Combine
import Foundation

@MainActor
final class Garden: ObservableObject {
    @Published private(set) var plants: [Plant] = []
    private let store: PlantStore

    init(store: PlantStore) {
        self.store = store
    }

    var thirstyPlants: [Plant] {
        plants.filter { $0.needsWater() }
    }

    func load() async {
        plants = await store.load()
    }

    func add(named name: String, thirst: Thirst) {
        plants.append(Plant(name: name, thirst: thirst))
        commit()
    }

    func water(_ plant: Plant) {
        guard let index = plants.firstIndex(where: { $0.id == plant.id }) else { return }
        plants[index].water()
        commit()
    }

    func waterAll() {
        thirstyPlants.forEach(water)
    }

    private func commit() {
        plants.sort { $0.nextWatering() < $1.nextWatering() }
        store.save(plants)
    }
}
