#pragma once

#include "app/kit/widgets/Label.h"
#include "core/storage/Storage.h"

namespace recre {

/// A quiet line at the foot of the window. It is shown only while writes wait for the disk, and says why.
class SaveIndicator : public Label {
    Q_OBJECT

public:
    explicit SaveIndicator(const Storage& storage);

private:
    void showStatus(const WriteStatus& status);
};

} // namespace recre
