# Made by "go generate" from the modules' declarations and app/genapi/head.yaml.
openapi: 3.0.3
info:
  title: Plenum
  version: "1"
  description: |
    Live polls, Q&A and quizzes. Times are Unix milliseconds on the server's clock, time limits are
    seconds, and indexes count from 0. Unknown fields in a request are refused; expect new ones in replies.
    x-roles says who may call an operation or receives an event.
security:
  - token: []
paths:
  /readyz:
    get:
      operationId: ready
      summary: Say whether this node can serve live rooms.
      security: []
      responses:
        "200":
          description: It can.
          content:
            text/plain:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Error'
  /api/v1/openapi.yaml:
    get:
      operationId: spec
      summary: Give this document.
      security: []
      responses:
        "200":
          description: The document.
  /api/v1/ws:
    get:
      operationId: socket
      summary: Open a WebSocket.
      description: |
        Each frame is one JSON object of at most 64 KB. A client sends a Request, `{"id", "type", "data"}`,
        and gets `{"re", "data"}` or `{"re", "error"}`, in order. The first is hello (see x-socket-requests),
        within 30 seconds; pings must be answered as soon. After it, type may be the operationId of any operation that neither takes nor
        gives a file. Its data is the body with the query and path parameters, the latter named as in
        x-socket-field, and its reply is the operation's.

        The server also sends `{"type", "rev", "data"}`, as listed in x-events, and for some events a
        participant's own share as "you". Revisions never fall between snapshots, and have holes.

        Close code 4401 means that the token is no longer good. After any other close, connect again.
      security: []
      responses:
        "101":
          description: The socket is open.
        default:
          $ref: '#/components/responses/Error'
