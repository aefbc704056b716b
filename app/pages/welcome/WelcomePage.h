#pragma once

#include "app/games/frontend/Page.h"
#include "app/kit/services/Services.h"

class QCheckBox;
class QLineEdit;
class QVBoxLayout;

namespace recre {

class FaceButton;
class Label;
class ScrollArea;

/// The page of the first launch: a family types its names, or a teacher opens a class list. The first name goes to the
/// default profile, with whatever was played as it.
class WelcomePage : public Page {
    Q_OBJECT

public:
    explicit WelcomePage(Services& services);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        FaceButton* face;
        QLineEdit* name;
        QCheckBox* isSmallChild;
        /// An index into allPictures().
        std::size_t picture = 0;
    };

    QLayout* createButtons();
    void addRow();
    /// Gives the row the next picture that no other row has, from `first` on.
    void offerFace(std::size_t row, std::size_t first);
    void onEnter(std::size_t row);
    void start();
    /// Throws a UserError.
    void createProfiles();

    Services& m_services;
    QVBoxLayout* m_rowColumn;
    ScrollArea* m_scroll;
    Label* m_problem;
    std::vector<Row> m_rows;
};

} // namespace recre
