#pragma once

#include <QListWidget>

namespace recre {

/// The list of variant names in MedalsTab, with one name selected. Long names wrap.
class VariantList : public QListWidget {
public:
    explicit VariantList(QWidget* parent = nullptr);
};

} // namespace recre
