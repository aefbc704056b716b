#pragma once

#include "app/kit/widgets/Button.h"

namespace recre::snake {

/// A square button of the editor, with only a picture and its name as a tooltip. When checked it is tinted rather than
/// filled, so that the picture keeps its colours.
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
