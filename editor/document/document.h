#pragma once

#include "core/game/game.h"
#include "core/text/patch.h"
#include "editor/document/undo_serial.h"

#include <QObject>
#include <QUndoStack>

namespace tw {

/// One open map and its history. Every change, from whichever source, replaces lines of its text.
///
/// A gesture shows its work as a draft, then commits it as one undo step or cancels it.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Merging { Never, WithTyping };

    /// A text and its history, which can outlive their document.
    struct Snapshot
    {
        struct Change
        {
            QString name;
            std::vector<Patch> patches;
            UndoSerial serial = 0;
        };

        Text text;
        QList<Change> changes;
        int index = 0; ///< as QUndoStack counts them
        int cleanIndex = 0;
    };

    explicit Document(Map map, QObject *parent = nullptr);
    ~Document() override;
    Q_DISABLE_COPY_MOVE(Document)

    /// With the draft, if there is one.
    const Map &map() const { return m_map; }
    const Map &committed() const { return m_committed; }
    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    QString title() const;
    /// The title for as long as the document has no file.
    void setWorkingTitle(const QString &title) { m_workingTitle = title; }

    /// Adds to the draft. Returns false, and says why through a signal, if the edit is refused.
    bool draft(const Edit &edit) { return draftOn(m_map, edit); }
    /// Replaces the draft with `edit` as made on `base`, an earlier state of this document.
    bool draftOn(const Map &base, const Edit &edit);
    void commit(const QString &name);
    void cancel();

    /// As one undo step. The failure of an edit that a game refused to plan becomes a notice.
    bool apply(const Result<Edit> &edit, const QString &name);
    void replaceText(const Text &text, const QString &name, Merging merging = Merging::Never);

    /// Of the steps that Undo and Redo would take.
    UndoSerial undoSerial() const { return serialAt(m_history.index() - 1); }
    UndoSerial redoSerial() const { return serialAt(m_history.index()); }

    /// This document's part of a step of the project's. Where that is being undone or redone, so is the part.
    void takePart(const Text &text, const QString &name, UndoSerial serial);

    Snapshot snapshot() const;
    /// Replaces the text and the history.
    void restore(const Snapshot &snapshot);

    /// Gives the document a path, or reads its project's settings again.
    void relocate(const QString &path);

    /// For this map alone, whatever its project says.
    void setOverrides(const Overrides &overrides);

    /// The other files on which the map's settings and problems depend.
    const Dependencies &dependencies() const { return *m_dependencies; }

signals:
    void changed(const tw::Map &before);
    /// The history has a new step of this document's own. Undo, Redo and takePart() make none.
    void edited();
    /// Something that the user should know about the last edit, such as why it was refused.
    void notice(const QString &message);
    /// The edit, made on `base`, has moved cells from under these lists of the header.
    void objectsLeftBehind(const QStringList &lists, const tw::Map &base, const tw::Edit &edit);

    /// The edit would work if the file were in UTF-8.
    void needsUtf8(const QString &message, const tw::Edit &edit);

private:
    class Step;

    UndoSerial serialAt(int index) const;
    void push(const Text &text, const QString &name, Merging merging, UndoSerial serial);
    void show(Map map);
    void settle(Map map);

    Map m_map;
    Map m_committed;
    QUndoStack m_history;
    std::shared_ptr<Dependencies> m_dependencies;
    bool m_isRestoring = false; ///< the steps then leave the text alone
    QString m_workingTitle = tr("Untitled");
};

} // namespace tw
