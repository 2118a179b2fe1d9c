package org.crownhead.web.game;

import io.javalin.http.ConflictResponse;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.crownhead.play.save.Scoresheet;
import org.crownhead.player.Monitor;
import org.crownhead.records.file.GameFormat;
import org.crownhead.text.BadInputException;
import org.crownhead.web.library.ItemFolders;
import org.crownhead.web.library.LibraryFolder;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each game as a file of the library, which {@code play --resume} reads too. The sessions in memory are only a
 * cache: one whose file another program has changed is resumed from that file.
 */
final class FolderSessionStore implements SessionStore {
    private static final int MAX_OPEN = 200;
    private static final String STEM = "game";

    private final ItemFolders folders;
    private final SessionResumer resumer;

    /** Ordered from least to most recently used, and guarded by this store's lock. */
    private final Map<String, GameSession> open = new LinkedHashMap<>(MAX_OPEN, 1, true);

    @Inject
    FolderSessionStore(LibraryFolder library, SessionResumer resumer) {
        this.folders = library.folders("games");
        this.resumer = resumer;
    }

    ItemFolders folders() {
        return folders;
    }

    Path file(String id) {
        return folders.gameFile(id, STEM);
    }

    @Override
    public String add(GameSession session) {
        Scoresheet scoresheet = session.controller().scoresheet();
        String name = STEM + GameFormat.of(scoresheet.game().variant()).extension();
        String id = folders.create(folder -> scoresheet.saveTo(folder.resolve(name)));
        register(id, null, session);
        return id;
    }

    @Override
    public GameSession get(String id) throws InterruptedException {
        GameSession known = find(id);
        if (known != null
                && !folders.locked(id, () -> known.controller().scoresheet().isOutdated())) {
            return known;
        }
        GameSession session = register(id, known, resumer.resume(file(id)));
        // The request that asked for the AI's reply has ended with its server.
        session.controller().playAiTurn(Monitor.NONE, () -> false);
        return session;
    }

    @Override
    public void save(String id, GameSession session) {
        Scoresheet scoresheet = session.controller().scoresheet();
        try {
            folders.locked(id, () -> {
                synchronized (session.controller()) {
                    if (scoresheet.isOutdated()) {
                        throw new ConflictResponse("this game has meanwhile gone on in another program");
                    }
                    scoresheet.save();
                    return id;
                }
            });
        } catch (BadInputException e) {
            forget(id);
            throw new HttpResponseException(
                    HttpStatus.INSUFFICIENT_STORAGE.getCode(),
                    "the game could not be saved, and stays as it was: " + e.getMessage());
        }
    }

    /** Saves the games that a flag has ended since anyone asked for them. */
    void saveLossesOnTime() {
        Map<String, GameSession> sessions;
        synchronized (this) {
            sessions = Map.copyOf(open);
        }
        sessions.forEach(this::saveLossOnTime);
    }

    synchronized void forget(String id) {
        open.remove(id);
    }

    private synchronized @Nullable GameSession find(String id) {
        return open.get(id);
    }

    /** Puts a session in the place of another, unless a concurrent request has done so, and returns the one in use. */
    private GameSession register(String id, @Nullable GameSession replaced, GameSession session) {
        Map.Entry<String, GameSession> eldest;
        synchronized (this) {
            GameSession current = open.get(id);
            if (current != null && !current.equals(replaced)) {
                return current;
            }
            open.put(id, session);
            if (open.size() <= MAX_OPEN) {
                return session;
            }
            eldest = Map.Entry.copyOf(open.entrySet().iterator().next());
            open.remove(eldest.getKey());
        }
        saveLossOnTime(eldest.getKey(), eldest.getValue());
        return session;
    }

    private void saveLossOnTime(String id, GameSession session) {
        if (session.controller().arbiter().forfeit().isPresent()) {
            try {
                save(id, session);
            } catch (HttpResponseException e) {
                // Nobody waits for this game, and its file says how it stands.
                forget(id);
            }
        }
    }
}
