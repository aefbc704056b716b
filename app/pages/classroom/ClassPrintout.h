#pragma once

#include "app/kit/paper/DiplomaPreview.h"
#include "app/pages/classroom/PaperGrid.h"
#include "core/classroom/ClassTable.h"

namespace recre {

/// What « Suivi » puts on paper. `today` dates a table of the present.
class ClassPrintout {
    Q_DECLARE_TR_FUNCTIONS(ClassPrintout)

public:
    /// A short deck has a row for each pupil, as on screen. A longer one has a row for each pair that was asked.
    static PaperGrid ofClass(const ClassTable& table, QDate today);
    /// One pupil's pairs, with what they answered to those that they must review. Throws a ReadError.
    static PaperGrid ofPupil(const ClassTable& table, int pupil, const KnowledgeRepository& knowledge, QDate today);
    /// A diploma for each pupil who knows the whole deck.
    static std::vector<Diploma> diplomas(const ClassTable& table, QDate today);
};

/// The print preview of a ClassTable, for everybody or for one pupil.
class ClassPreview : public PrintPreview {
    Q_OBJECT

public:
    ClassPreview(const ClassTable& table, const KnowledgeRepository& knowledge, QDate today, QWidget* parent);
};

} // namespace recre
