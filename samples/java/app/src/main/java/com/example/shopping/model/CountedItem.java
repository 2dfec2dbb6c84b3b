package com.example.shopping.model;

public class CountedItem extends Item {
    private static final long serialVersionUID = 1;

    private final int count;

    public CountedItem(String name, int count) {
        super(name);
        this.count = count;
    }

    @Override
    public String label() {
        return super.label() + " (" + count + ")";
    }
}
