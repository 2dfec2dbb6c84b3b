package com.example.shopping;

import android.content.Context;
import android.view.View;
import android.view.ViewGroup;
import android.widget.ArrayAdapter;
import android.widget.TextView;
import com.example.shopping.model.Item;
import java.util.List;

class ItemAdapter extends ArrayAdapter<Item> {
    ItemAdapter(Context context) {
        super(context, android.R.layout.simple_list_item_1);
    }

    void show(List<Item> items) {
        clear();
        addAll(items);
    }

    @Override
    public View getView(int position, View recycled, ViewGroup parent) {
        TextView row = (TextView) super.getView(position, recycled, parent);
        row.setText(getItem(position).label());
        row.setEnabled(!getItem(position).isBought());
        return row;
    }
}
