package com.example.shopping;

import android.app.Activity;
import android.os.Bundle;
import android.view.View;
import android.widget.EditText;
import android.widget.ListView;
import com.example.shopping.model.Item;
import com.example.shopping.store.FileStore;
import java.io.File;
import java.util.List;

public class MainActivity extends Activity implements ShoppingList.Listener {
    private ShoppingList list;
    private ItemAdapter adapter;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.activity_main);
        list = new ShoppingList(new FileStore(new File(getFilesDir(), "items")), this);
        bindViews();
        list.load();
    }

    private void bindViews() {
        adapter = new ItemAdapter(this);
        ListView rows = findViewById(R.id.items);
        rows.setAdapter(adapter);
        rows.setOnItemClickListener((parent, row, position, id) -> list.toggle(adapter.getItem(position)));
        findViewById(R.id.clear).setOnClickListener(button -> list.clearBought());
    }

    public void onAddClicked(View button) {
        EditText entry = findViewById(R.id.entry);
        ItemParser.parse(entry.getText().toString()).ifPresent(list::add);
        entry.setText("");
    }

    @Override
    public void onListChanged(List<Item> items) {
        adapter.show(items);
        setTitle(list.countRemaining() + " to buy");
    }
}
