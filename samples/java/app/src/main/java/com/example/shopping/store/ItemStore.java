package com.example.shopping.store;

import com.example.shopping.model.Item;
import java.util.List;

public interface ItemStore {
    List<Item> read();

    void write(List<Item> items);
}
