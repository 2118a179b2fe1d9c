package org.crownhead.web.http;

import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/** Streams each new percentage of some work as {@code {percent}}, and ends the work when the client disconnects. */
public final class PercentSender implements DoubleConsumer {
    private final JsonStream stream;
    private int sent = -1;

    record PercentJson(int percent) {}

    public PercentSender(JsonStream stream) {
        this.stream = stream;
    }

    /**
     * Takes the share that is done. It may be called from any thread.
     *
     * @throws CancellationException if the client has left
     */
    @Override
    public synchronized void accept(double share) {
        if (stream.shouldStop()) {
            throw new CancellationException();
        }
        int percent = (int) Math.min(99, 100 * share);
        if (percent > sent) {
            sent = percent;
            stream.send(new PercentJson(percent));
        }
    }

    public void finish() {
        stream.send(new PercentJson(100));
    }
}
