package com.example.shopping.store;

import android.util.Log;
import com.example.shopping.model.Item;
import java.io.*;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

public class FileStore implements ItemStore {
    private final File file;

    public FileStore(File file) {
        this.file = file;
    }

    @Override
    public List<Item> read() {
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream(file))) {
            return Arrays.asList((Item[]) in.readObject());
        } catch (IOException | ClassNotFoundException failure) {
            report("read", failure);
            return Collections.emptyList();
        }
    }

    @Override
    public void write(List<Item> items) {
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream(file))) {
            out.writeObject(items.toArray(new Item[0]));
        } catch (IOException failure) {
            report("write", failure);
        }
    }

    private void report(String action, Exception failure) {
        Log.w("FileStore", "Cannot " + action + " " + file, failure);
    }
}
