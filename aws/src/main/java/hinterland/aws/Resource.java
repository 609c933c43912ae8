package hinterland.aws;

import hinterland.base.BadInput;
import java.util.Map;

/** What a stack is made of. Functions find each under its constant's name, and the command line as an output. */
public enum Resource {
    UPLOADS_BUCKET("UploadsBucket"),
    WORK_BUCKET("WorkBucket"),
    TABLE("Table"),
    INGEST_QUEUE("IngestQueue"),
    BUILD_QUEUE("BuildQueue"),
    SWEEP_QUEUE("SweepQueue"),
    STATE_MACHINE("StateMachine");

    private final String output;

    Resource(String output) {
        this.output = output;
    }

    public String fromEnvironment() {
        String value = System.getenv(name());
        if (value == null) {
            throw new IllegalStateException("The variable " + name() + " is not set.");
        }
        return value;
    }

    public String fromOutputs(Map<String, String> outputs) {
        String value = outputs.get(output);
        if (value == null) {
            throw new BadInput("This stack has no output called " + output
                    + ". Name one that was deployed from Hinterland's template, and wait until it is complete.");
        }
        return value;
    }
}
