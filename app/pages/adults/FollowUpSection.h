#pragma once

#include "app/games/frontend/AdultsSection.h"
#include "app/games/frontend/Frontend.h"
#include "app/kit/widgets/Choice.h"
#include "app/pages/classroom/ClassTableModel.h"

class QCheckBox;

namespace recre {

/// The « Suivi » section: what each pupil knows of a deck, on screen, on paper and for a spreadsheet.
class FollowUpSection : public AdultsSection {
    Q_OBJECT

public:
    FollowUpSection(Frontends frontends, Services& services);

    void refresh() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createChoices();
    Button* createExportButton();
    Button* createPrintButton();
    void fillChoices();
    void chooseDeck();
    void present();
    void showAnswers(int pupil, int pair);
    void printCards();
    void exportCsv(const QString& suggestedName, const std::function<QByteArray()>& contents);

    Frontends m_frontends;
    Services& m_services;
    /// The pupils of a class, or no value for every profile.
    Choice<std::optional<std::vector<ProfileId>>>* m_class;
    Choice<AskedDeck>* m_deck;
    Choice<quiz::Way>* m_way;
    /// Today is an invalid date, so that it includes the results of a computer whose clock is ahead.
    Choice<QDate>* m_day;
    QBoxLayout* m_bar;
    ClassTableModel* m_model;
    Label* m_summary;
    QCheckBox* m_missedFirst;
    Label* m_answers;
};

} // namespace recre
