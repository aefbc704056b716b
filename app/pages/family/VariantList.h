#pragma once

#include <QListWidget>

namespace recre {

/// A column of names, of which one is chosen. Long ones wrap.
class VariantList : public QListWidget {
public:
    explicit VariantList(QWidget* parent = nullptr);
};

} // namespace recre
