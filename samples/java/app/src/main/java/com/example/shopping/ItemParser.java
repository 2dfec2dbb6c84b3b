package com.example.shopping;

import com.example.shopping.model.CountedItem;
import com.example.shopping.model.Item;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads entries such as "bread" and "6 eggs". */
final class ItemParser {
    private static final Pattern COUNTED = Pattern.compile("(\\d{1,4})\\s+(.+)");

    static Optional<Item> parse(String entry) {
        String text = entry.trim();
        return text.isEmpty() ? Optional.empty() : Optional.of(itemFor(text));
    }

    private static Item itemFor(String text) {
        Matcher counted = COUNTED.matcher(text);
        if (counted.matches()) {
            return new CountedItem(counted.group(2), Integer.parseInt(counted.group(1)));
        }
        return new Item(text);
    }
}
