package com.example.shopping.model;

import java.io.Serializable;

public class Item implements Serializable {
    private static final long serialVersionUID = 1;

    private final String name;
    private boolean bought;

    public Item(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public String label() {
        return name();
    }

    public boolean isBought() {
        return bought;
    }

    public void toggleBought() {
        bought = !bought;
    }
}
