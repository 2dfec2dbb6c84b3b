package com.example.shopping;

import com.example.shopping.model.Item;
import com.example.shopping.store.ItemStore;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

class ShoppingList {
    interface Listener {
        void onListChanged(List<Item> items);
    }

    private final List<Item> items = new ArrayList<>();
    private final ItemStore store;
    private final Listener listener;

    ShoppingList(ItemStore store, Listener listener) {
        this.store = store;
        this.listener = listener;
    }

    void load() {
        items.addAll(store.read());
        publish();
    }

    void add(Item item) {
        items.add(item);
        commit();
    }

    void toggle(Item item) {
        item.toggleBought();
        commit();
    }

    void clearBought() {
        items.removeIf(Item::isBought);
        commit();
    }

    long countRemaining() {
        return items.stream().filter(item -> !item.isBought()).count();
    }

    // Nothing calls this: it is the sample's dead code.
    String asPlainText() {
        return items.stream().map(Item::label).collect(Collectors.joining("\n"));
    }

    private void commit() {
        store.write(items);
        publish();
    }

    private void publish() {
        items.sort(Comparator.comparing(Item::isBought).thenComparing(Item::name));
        listener.onListChanged(items);
    }
}
