#pragma once

#include "app/kit/widgets/Button.h"

namespace recre::snake {

/// A square button that shows a picture alone, and its name as a tip. Checked, it is tinted rather than filled, so
/// that the picture keeps its colours.
class PictureButton : public Button {
public:
    /// `side` is in ems.
    PictureButton(const QString& name, Drawing picture, qreal side = 2.6);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Drawing m_picture;
};

} // namespace recre::snake
