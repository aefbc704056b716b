#pragma once

#include "app/kit/paper/PrintPreview.h"
#include "app/kit/theme/Portrait.h"

namespace recre {

struct Diploma {
    QString name;
    Portrait face;
    /// Whether the name is left blank, to be written by hand for a guest.
    bool isGuest = false;
    /// The place in a tournament. A diploma that has none bears a rosette.
    std::optional<int> place;
    QString merit;
    QString details;
    QString date;
};

/// The print preview of diplomas, for all their holders or for just one.
class DiplomaPreview : public PrintPreview {
    Q_OBJECT

public:
    DiplomaPreview(const std::vector<Diploma>& all, QWidget* parent);
};

} // namespace recre
