#pragma once

#include "app/kit/widgets/Dialog.h"

namespace recre {

class Canvas;

/// The guide for parents and teachers: a few short chapters, each beside a picture of the window.
class GuideDialog : public Dialog {
    Q_OBJECT

public:
    explicit GuideDialog(QWidget* parent);

private:
    struct Chapter {
        QString title;
        /// The name of a PNG file in resources/pictures, without its extension.
        QString picture;
        QStringList paragraphs;
    };

    static std::vector<Chapter> chapters();
    void showChapter(const Chapter& chapter);

    Canvas* m_picture;
    Label* m_text;
};

} // namespace recre
