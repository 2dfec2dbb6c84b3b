# Readable stack traces in crash reports.
-keepattributes SourceFile,LineNumberTable

# Layouts name these methods in android:onClick.
-keepclassmembers class * extends android.app.Activity {
    public void *(android.view.View);
}

# Saved lists hold these classes' names and fields.
-keepnames class com.example.shopping.model.** implements java.io.Serializable
-keepclassmembers class com.example.shopping.model.** implements java.io.Serializable {
    static final long serialVersionUID;
    !static !transient <fields>;
}

-assumenosideeffects class android.util.Log {
    public static int d(...);
    public static int v(...);
}
