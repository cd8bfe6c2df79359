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
  /api/v1/accounts:
    get:
      operationId: account.list
      summary: List the accounts.
      tags: [account]
      x-roles: [admin]
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/AccountView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: account.create
      summary: Accept an invitation, and log in.
      tags: [account]
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [invitation, email, password]
              properties:
                email:
                  type: string
                  maxLength: 254
                  minLength: 1
                invitation:
                  type: string
                  description: Invitation is the token at the end of the link.
                  maxLength: 200
                  minLength: 1
                name:
                  type: string
                  maxLength: 100
                password:
                  type: string
                  maxLength: 1024
                  minLength: 8
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountLogin'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/accounts/{id}:
    delete:
      operationId: account.delete
      summary: Delete someone else's account with its rooms, results and quiz sets.
      tags: [account]
      x-roles: [admin]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/accounts/current/close:
    post:
      operationId: account.close
      summary: Delete your account with its rooms, results and quiz sets.
      tags: [account]
      x-roles: [login]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                password:
                  type: string
                  maxLength: 1024
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/accounts/current/password:
    put:
      operationId: account.password
      summary: Change your password. Every earlier login ends.
      tags: [account]
      x-roles: [login]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [current, password]
              properties:
                current:
                  type: string
                  maxLength: 1024
                  minLength: 1
                password:
                  type: string
                  maxLength: 1024
                  minLength: 8
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountLogin'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/chat/{id}:
    delete:
      operationId: chat.delete
      summary: Delete a message from every screen.
      tags: [chat]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/grants/{id}:
    delete:
      operationId: grant.delete
      summary: Revoke a grant, with any display links that its holder made, and close their sockets.
      tags: [grant]
      x-roles: [owner]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/images:
    post:
      operationId: image.upload
      summary: Store a PNG, JPEG, GIF or WebP image for a question. A heavy one is scaled down.
      tags: [image]
      x-roles: [account]
      requestBody:
        content:
          '*/*':
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryImage'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/images/{id}:
    get:
      operationId: image.get
      summary: Fetch an image. Its ID cannot be guessed.
      tags: [image]
      security: []
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/invitations:
    get:
      operationId: invitation.list
      summary: List the unused invitations.
      tags: [invitation]
      x-roles: [admin]
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/AccountInvitation'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: invitation.create
      summary: Make a link that creates one account within seven days.
      tags: [invitation]
      x-roles: [admin]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                admin:
                  type: boolean
                  description: Admin makes the new account an administrator.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountInvitation'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/invitations/{id}:
    delete:
      operationId: invitation.delete
      summary: Revoke an invitation.
      tags: [invitation]
      x-roles: [admin]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/join:
    post:
      operationId: room.join
      summary: Take a seat in a room.
      tags: [room]
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [code]
              properties:
                code:
                  type: string
                  description: Code has eight digits. Spaces, dashes and digits of any script are accepted.
                  maxLength: 32
                  minLength: 1
                key:
                  type: string
                  description: 'Key makes the request safe to send again: the same key gets the same seat. It must be random, and kept secret.'
                  maxLength: 100
                  minLength: 20
                name:
                  type: string
                  description: Name gets a number after it if it is taken.
                  maxLength: 60
                passcode:
                  type: string
                  maxLength: 64
                room:
                  type: string
                  description: Room comes from the QR link. It shows that the code is no guess.
                  maxLength: 32
                token:
                  type: string
                  description: Token is an earlier seat's. If that seat still exists, or was left while muted or eliminated, it is returned.
                  maxLength: 200
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomTicket'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/own-report:
    post:
      operationId: report.own
      summary: Read what you took part in, also after the run has ended.
      tags: [report]
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token:
                  type: string
                  description: Token is the end of a shared link, or for your own report the one that joining gave.
                  maxLength: 200
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportOwn'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}:
    delete:
      operationId: poll.delete
      summary: Delete a poll with its results.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: poll.get
      summary: Read a poll. Only the host sees drafts.
      tags: [poll]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: poll.edit
      summary: Replace a draft.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                changeable:
                  type: boolean
                  description: Changeable lets a vote be changed until the close.
                correct:
                  type: array
                  description: Correct are the indexes of a choice's right options. Only the host sees them until poll.solve.
                  items:
                    type: integer
                  maxItems: 20
                kind:
                  type: string
                  description: Kind is choice unless it says otherwise.
                  enum: [choice, rating, ranking, number, words]
                max:
                  type: number
                  description: Max is the most that is taken. A rating ends at 2 to 10 (by default 5).
                maxLabel:
                  type: string
                  description: MaxLabel names the high end of a rating.
                  maxLength: 60
                maxWords:
                  type: integer
                  description: MaxWords is how many words or phrases one person adds to a word cloud (by default 3).
                  maximum: 5
                  minimum: 0
                min:
                  type: number
                  description: Min is the least that is taken. A rating starts at 0 or 1 (the default).
                minLabel:
                  type: string
                  description: MinLabel names the low end of a rating.
                  maxLength: 60
                multiple:
                  type: boolean
                  description: Multiple lets a voter choose several options.
                named:
                  type: boolean
                  description: Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
                options:
                  type: array
                  description: Options are the 2 to 20 things to choose from or to rank.
                  items:
                    type: string
                    maxLength: 500
                    minLength: 1
                  maxItems: 20
                results:
                  type: string
                  description: 'Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.'
                  enum: [live, after_close, host]
                timeLimit:
                  type: integer
                  description: TimeLimit is in seconds. Without one the item closes after 7200.
                  maximum: 7200
                  minimum: 0
                title:
                  type: string
                  maxLength: 2000
                  minLength: 1
                unit:
                  type: string
                  description: Unit is shown after a number.
                  maxLength: 20
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/again:
    post:
      operationId: poll.again
      summary: Close a poll and open its second round. The first round's results are hidden until it is revealed.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/close:
    post:
      operationId: poll.close
      summary: Close before the deadline.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/duplicate:
    post:
      operationId: poll.duplicate
      summary: Make a new draft from a poll.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/extend:
    post:
      operationId: poll.extend
      summary: Move the deadline, to at most 7200 seconds from now.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties:
                key:
                  type: string
                  description: Key, any text of your choice, makes the request safe to send again.
                  maxLength: 64
                seconds:
                  type: integer
                  maximum: 7200
                  minimum: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/open:
    post:
      operationId: poll.open
      summary: Open a draft and put it on the projector.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/reveal:
    post:
      operationId: poll.reveal
      summary: Show withheld results to everyone.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/solve:
    post:
      operationId: poll.solve
      summary: Show everyone the right answer.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/voters:
    get:
      operationId: poll.voters
      summary: 'List who answered: after the close, unless the poll is named.'
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [participant, name]
                      properties:
                        choices:
                          type: array
                          description: 'Choices are indexes of options: in a ranking all of them, the best first.'
                          items:
                            type: integer
                        name:
                          type: string
                        participant:
                          type: string
                        value:
                          type: number
                          description: Value is a rating or a number.
                        words:
                          type: array
                          items:
                            type: string
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/votes:
    post:
      operationId: poll.vote
      summary: Vote. Success means that it is counted and stored; the same vote again changes nothing.
      tags: [poll]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: poll
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                choices:
                  type: array
                  description: 'Choices are indexes of options: in a ranking all of them, the best first.'
                  items:
                    type: integer
                seq:
                  type: integer
                  description: 'Seq is needed to change a vote in a changeable poll: one more than that of your last, which a delayed vote then cannot undo.'
                  maximum: 1000000000000
                  minimum: 0
                value:
                  type: number
                  description: Value answers a rating or a number.
                words:
                  type: array
                  description: Words answer a word cloud.
                  items:
                    type: string
                    maxLength: 40
                    minLength: 1
                  maxItems: 5
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/words/remove:
    post:
      operationId: poll.removeWord
      summary: Take a word, in every spelling, off every screen but the host's.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [word]
              properties:
                word:
                  type: string
                  description: Word is any spelling of it.
                  maxLength: 40
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/polls/{id}/words/restore:
    post:
      operationId: poll.restoreWord
      summary: Show a removed word again.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [word]
              properties:
                word:
                  type: string
                  description: Word is any spelling of it.
                  maxLength: 40
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/public-rooms:
    get:
      operationId: room.public
      summary: List the open rooms that are public, newest first.
      tags: [room]
      security: []
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QuizPublicRoom'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}:
    delete:
      operationId: qa.withdraw
      summary: Withdraw your own question. Its text is erased.
      tags: [qa]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: qa.get
      summary: Read a question.
      tags: [qa]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    patch:
      operationId: qa.edit
      summary: Reword a question.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [version, text]
              properties:
                text:
                  type: string
                  maxLength: 1000
                  minLength: 1
                version:
                  type: integer
                  description: Version is that of the question that you edited.
                  minimum: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}/answer:
    post:
      operationId: qa.answer
      summary: Mark a question as answered.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: integer
                  description: Version, if given, refuses the change with qa_changed when someone else has changed the question since.
                  minimum: 0
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}/approve:
    post:
      operationId: qa.approve
      summary: Show a question to everyone.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: integer
                  description: Version, if given, refuses the change with qa_changed when someone else has changed the question since.
                  minimum: 0
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}/reject:
    post:
      operationId: qa.reject
      summary: Keep a question from the audience.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                version:
                  type: integer
                  description: Version, if given, refuses the change with qa_changed when someone else has changed the question since.
                  minimum: 0
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}/replies:
    post:
      operationId: qa.reply
      summary: Reply in writing. Whoever sees the question sees the reply.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                key:
                  type: string
                  description: Key makes the request safe to send again.
                  maxLength: 100
                text:
                  type: string
                  maxLength: 2000
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}/replies/{reply}:
    delete:
      operationId: qa.deleteReply
      summary: Delete a reply.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: path
          name: reply
          required: true
          schema:
            type: string
          x-socket-field: reply
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/qa/{id}/upvote:
    delete:
      operationId: qa.unvote
      summary: Take your upvote back.
      tags: [qa]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: qa.upvote
      summary: Upvote a question. Doing it again changes nothing.
      tags: [qa]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}:
    delete:
      operationId: question.delete
      summary: Delete a question with its results.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: question.get
      summary: Read a question. Only the host sees drafts.
      tags: [question]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: question.edit
      summary: Replace a draft.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                named:
                  type: boolean
                  description: Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
                results:
                  type: string
                  description: 'Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.'
                  enum: [live, after_close, host]
                timeLimit:
                  type: integer
                  description: TimeLimit is in seconds. Without one the item closes after 7200.
                  maximum: 7200
                  minimum: 0
                title:
                  type: string
                  maxLength: 2000
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/answers:
    get:
      operationId: question.answers
      summary: List the answers in order of arrival. While they are hidden from you the list is empty.
      tags: [question]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QuestionAnswer'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: question.answer
      summary: Answer, once. The same answer again changes nothing.
      tags: [question]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: question
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text:
                  type: string
                  maxLength: 1000
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/answers/{index}/hidden:
    delete:
      operationId: question.unhide
      summary: Show a hidden answer again.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: path
          name: index
          required: true
          schema:
            type: integer
          x-socket-field: index
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: question.hide
      summary: Take an answer off every screen but the host's.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: path
          name: index
          required: true
          schema:
            type: integer
          x-socket-field: index
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/close:
    post:
      operationId: question.close
      summary: Close before the deadline.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/duplicate:
    post:
      operationId: question.duplicate
      summary: Make a new draft from a question.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/extend:
    post:
      operationId: question.extend
      summary: Move the deadline, to at most 7200 seconds from now.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties:
                key:
                  type: string
                  description: Key, any text of your choice, makes the request safe to send again.
                  maxLength: 64
                seconds:
                  type: integer
                  maximum: 7200
                  minimum: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/open:
    post:
      operationId: question.open
      summary: Open a draft and put it on the projector.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/reveal:
    post:
      operationId: question.reveal
      summary: Show withheld results to everyone.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/questions/{id}/voters:
    get:
      operationId: question.voters
      summary: 'List who answered: after the close, unless the question is named.'
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      type: object
                      required: [participant, name]
                      properties:
                        name:
                          type: string
                        participant:
                          type: string
                        text:
                          type: string
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets:
    get:
      operationId: quizSet.list
      summary: Search the sets that you can play, the last edited first.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
        - in: query
          name: language
          required: false
          schema:
            type: string
            description: 'Language is a tag such as ko, for the built-in set: English unless the server has that language.'
            maxLength: 35
        - in: query
          name: q
          required: false
          schema:
            type: string
            description: Query holds words that must all be in the title, description, categories or questions.
            maxLength: 200
        - in: query
          name: category
          required: false
          schema:
            type: string
            maxLength: 200
        - in: query
          name: scope
          required: false
          schema:
            type: string
            description: Scope keeps only your own sets, or only the rest.
            enum: [mine, shared]
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/LibrarySummary'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: quizSet.create
      summary: Create a private quiz set.
      tags: [quizSet]
      x-roles: [account]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title, questions]
              properties:
                categories:
                  type: array
                  items:
                    type: string
                description:
                  type: string
                questions:
                  type: array
                  items:
                    $ref: '#/components/schemas/QuizfileQuestion'
                title:
                  type: string
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibrarySet'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/{id}:
    delete:
      operationId: quizSet.delete
      summary: Delete a set of your own.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: quizSet.get
      summary: Read a set with its answer keys.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibrarySet'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: quizSet.edit
      summary: Replace a set's content. A running game is not changed.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title, questions]
              properties:
                categories:
                  type: array
                  items:
                    type: string
                description:
                  type: string
                questions:
                  type: array
                  items:
                    $ref: '#/components/schemas/QuizfileQuestion'
                title:
                  type: string
                version:
                  type: integer
                  description: Version is the one that was read. If the set has been edited since, the edit is refused with set_changed.
                  maximum: 2000000000
                  minimum: 0
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibrarySet'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/{id}/duplicate:
    post:
      operationId: quizSet.duplicate
      summary: Make a private copy that you can edit.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibrarySet'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/{id}/export:
    get:
      operationId: quizSet.export
      summary: Download a set and its images as JSON that imports again.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/{id}/sharing:
    put:
      operationId: quizSet.share
      summary: Say who else may read and play a set.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                emails:
                  type: array
                  items:
                    type: string
                    maxLength: 254
                  maxItems: 500
                everyone:
                  type: boolean
                  description: Everyone is every account on this server.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibrarySet'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/categories:
    get:
      operationId: quizSet.categories
      summary: List the categories of the sets that you can play.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
        - in: query
          name: language
          required: false
          schema:
            type: string
            description: 'Language is a tag such as ko, for the built-in set: English unless the server has that language.'
            maxLength: 35
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/LibraryCategory'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/import:
    post:
      operationId: quizSet.import
      summary: Make a set from a file, or preview it.
      tags: [quizSet]
      x-roles: [account]
      parameters:
        - in: query
          name: name
          required: false
          schema:
            type: string
            description: Name is the file's name, which gives the set's title.
            maxLength: 1000
        - in: query
          name: encoding
          required: false
          schema:
            type: string
            description: Encoding, such as windows-1252, is needed for text that is not Unicode.
            maxLength: 40
        - in: query
          name: preview
          required: false
          schema:
            type: boolean
            description: Preview reads the file and stores nothing.
      requestBody:
        content:
          '*/*':
            schema:
              type: string
              format: binary
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LibraryImport'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quiz-sets/template:
    get:
      operationId: quizSet.template
      summary: Download the spreadsheet template.
      tags: [quizSet]
      security: []
      parameters:
        - in: query
          name: format
          required: false
          schema:
            type: string
            description: Format is csv unless given.
            enum: [csv, xlsx]
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}:
    get:
      operationId: quiz.get
      summary: Read a game.
      tags: [quiz]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/advance:
    post:
      operationId: quiz.advance
      summary: End the present phase now.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                step:
                  type: integer
                  description: Step is that of the view on your screen. If the game has moved on since, nothing happens.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/answers:
    post:
      operationId: quiz.answer
      summary: Answer the open question, once. On the arena's floor it moves you to the option, and may be changed.
      tags: [quiz]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: quiz
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [question]
              properties:
                choices:
                  type: array
                  description: Choices are indexes of options.
                  items:
                    type: integer
                number:
                  type: number
                  description: Number answers a number question.
                question:
                  type: integer
                  description: Question is the index in the view, so that what comes late never counts for the next one.
                  minimum: 0
                seq:
                  type: integer
                  description: Seq is for the arena, as in a move.
                  maximum: 1000000000000
                  minimum: 0
                text:
                  type: string
                  description: Text answers a typed question.
                  maxLength: 1000
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizReceipt'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/dismiss:
    post:
      operationId: quiz.dismiss
      summary: Finish a game and take it off the screens. Its results stay in the report.
      tags: [quiz]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/extend:
    post:
      operationId: quiz.extend
      summary: Give the present phase more time, to at most 7200 seconds from now.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [seconds]
              properties:
                key:
                  type: string
                  description: Key, any text of your choice, makes the request safe to send again.
                  maxLength: 64
                seconds:
                  type: integer
                  maximum: 7200
                  minimum: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/finish:
    post:
      operationId: quiz.finish
      summary: Score the open question, if any, and go to the podium.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/moves:
    post:
      operationId: quiz.move
      summary: Move on the arena's floor, in the lobby or during a question that has zones.
      tags: [quiz]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: quiz
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [question, x, "y"]
              properties:
                question:
                  type: integer
                  description: Question is the index in the view, so that what comes late never counts for the next one.
                  minimum: 0
                seq:
                  type: integer
                  description: Seq, one more than that of your last move, keeps a delayed move from undoing a later one.
                  maximum: 1000000000000
                  minimum: 0
                x:
                  type: integer
                  maximum: 999
                  minimum: 0
                "y":
                  type: integer
                  maximum: 999
                  minimum: 0
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizSpot'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/pause:
    post:
      operationId: quiz.pause
      summary: Stop the clock. Answers and moves are refused meanwhile.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/power-ups:
    post:
      operationId: quiz.powerUp
      summary: Spend a power-up on the open question. The same request again spends nothing more.
      tags: [quiz]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: quiz
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [question, powerUp]
              properties:
                powerUp:
                  type: string
                  enum: [fifty_fifty, double, shield]
                question:
                  type: integer
                  description: Question is the index in the view, so that what comes late never counts for the next one.
                  minimum: 0
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizOwn'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/resume:
    post:
      operationId: quiz.resume
      summary: Start the clock again.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/runner:
    put:
      operationId: quiz.runner
      summary: Hand the running of the game to a participant, or take it back.
      tags: [quiz]
      x-roles: [owner]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                autoPass:
                  type: boolean
                  description: AutoPass hands it to a connected participant when no host, co-host or runner is connected.
                participant:
                  type: string
                  description: Participant is to run the game beside the host. Without one it is taken back.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/skip:
    post:
      operationId: quiz.skip
      summary: Go on to the next question without scoring this one.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                step:
                  type: integer
                  description: Step is that of the view on your screen. If the game has moved on since, nothing happens.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/standings:
    get:
      operationId: quiz.standings
      summary: List all players, the best first. Before the first result it lists who has a seat.
      tags: [quiz]
      x-roles: [host, moderator, display]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QuizPlace'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/quizzes/{id}/start:
    post:
      operationId: quiz.start
      summary: Leave the lobby. For the host or the runner, like the other controls.
      tags: [quiz]
      x-roles: [host, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rehearsals:
    post:
      operationId: rehearsal.start
      summary: Make a rehearsal room whose simulated audience plays a tour and answers whatever is launched. It is deleted when it ends, or after 15 minutes.
      tags: [rehearsal]
      x-roles: [account]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                language:
                  type: string
                  description: 'Language is a tag such as ko, for the tour and what the audience says: English unless the server has that language.'
                  maxLength: 35
                people:
                  type: integer
                  description: 'People is the size of the audience: 40 unless given.'
                  maximum: 200
                  minimum: 0
                sceneSeconds:
                  type: integer
                  description: 'SceneSeconds is how long the tour stays on each of a poll, a word cloud and the Q&A before its quiz: 10 unless given.'
                  maximum: 120
                  minimum: 0
                title:
                  type: string
                  description: 'Title is the room''s: Rehearsal unless given.'
                  maxLength: 200
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}:
    delete:
      operationId: report.delete
      summary: Delete an ended run with all its results.
      tags: [report]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: report.get
      summary: Read the report of a run of yours, also while it goes on. Long lists are cut to 50 rows.
      tags: [report]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}/export:
    get:
      operationId: report.export
      summary: Download a whole report.
      tags: [report]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: query
          name: format
          required: true
          schema:
            type: string
            enum: [csv, xlsx, json]
      responses:
        "200":
          content:
            '*/*':
              schema:
                type: string
                format: binary
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}/items/{item}/again:
    post:
      operationId: report.askAgain
      summary: Add a poll or question of a run to its room as a new draft. A quiz becomes a quiz set of yours, with its corrected keys.
      tags: [report]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: path
          name: item
          required: true
          schema:
            type: string
          x-socket-field: item
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportDraft'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}/quizzes/{quiz}/corrections/{question}:
    put:
      operationId: report.correct
      summary: Fix a finished quiz's key or void a question. An empty body puts it back as played.
      tags: [report]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: path
          name: quiz
          required: true
          schema:
            type: string
          x-socket-field: quiz
        - in: path
          name: question
          required: true
          schema:
            type: integer
          x-socket-field: question
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  $ref: '#/components/schemas/QuizKey'
                void:
                  type: boolean
                  description: Void leaves scores, lives and streaks as if the question had not been asked.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}/rows:
    get:
      operationId: report.rows
      summary: Page through one of a report's long lists.
      tags: [report]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: query
          name: list
          required: true
          schema:
            type: string
            description: List is "people", "qa", or the ID of a question or quiz.
            maxLength: 70
            minLength: 1
        - in: query
          name: q
          required: false
          schema:
            type: string
            description: Q keeps the rows whose name or text contains it.
            maxLength: 100
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportRows'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}/shares:
    get:
      operationId: share.list
      summary: List a run's links.
      tags: [share]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/ReportShare'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: share.create
      summary: Make a read-only link to a run's results, without names.
      tags: [share]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                withheld:
                  type: boolean
                  description: Withheld also shows closed items' results that the audience was not shown.
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportShare'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/reports/{id}/shares/{share}:
    delete:
      operationId: share.delete
      summary: Revoke a link.
      tags: [share]
      x-roles: [account]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
        - in: path
          name: share
          required: true
          schema:
            type: string
          x-socket-field: share
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms:
    get:
      operationId: room.list
      summary: List your rooms, newest first.
      tags: [room]
      x-roles: [account]
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/RoomView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: room.create
      summary: Create a room and start its first run.
      tags: [room]
      x-roles: [account]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                capacity:
                  type: integer
                  description: Capacity is the number of seats.
                  maximum: 1000000
                  minimum: 1
                chat:
                  type: boolean
                idleHours:
                  type: integer
                  description: IdleHours is how long a run lasts when nobody touches it.
                  maximum: 720
                  minimum: 1
                moderated:
                  type: boolean
                  description: Moderated holds the audience's questions until they are approved.
                passcode:
                  type: string
                  description: Passcode is asked of those who join, unless it is empty.
                  maxLength: 64
                points:
                  type: boolean
                  description: Points rewards taking part.
                public:
                  type: boolean
                  description: Public lists the room, while it is live, for anyone to find and join.
                qa:
                  type: boolean
                  description: QA lets the audience ask questions. It is on unless turned off.
                reactions:
                  type: boolean
                  description: Reactions also allows raised hands. It is on unless turned off.
                rehearsal:
                  type: boolean
                  description: Rehearsal makes a room for simulated people. It is never public, and is deleted with its results once it ends, or after an hour.
                title:
                  type: string
                  maxLength: 200
                  minLength: 1
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}:
    delete:
      operationId: room.delete
      summary: Delete a room with its drafts and results.
      tags: [room]
      x-roles: [owner]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: room.get
      summary: Read a room.
      tags: [room]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    patch:
      operationId: room.edit
      summary: Change the settings that are given.
      tags: [room]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                capacity:
                  type: integer
                  description: Capacity is the number of seats.
                  maximum: 1000000
                  minimum: 1
                chat:
                  type: boolean
                idleHours:
                  type: integer
                  description: IdleHours is how long a run lasts when nobody touches it.
                  maximum: 720
                  minimum: 1
                moderated:
                  type: boolean
                  description: Moderated holds the audience's questions until they are approved.
                passcode:
                  type: string
                  description: Passcode is asked of those who join, unless it is empty.
                  maxLength: 64
                points:
                  type: boolean
                  description: Points rewards taking part.
                public:
                  type: boolean
                  description: Public lists the room, while it is live, for anyone to find and join.
                qa:
                  type: boolean
                  description: QA lets the audience ask questions. It is on unless turned off.
                reactions:
                  type: boolean
                  description: Reactions also allows raised hands. It is on unless turned off.
                title:
                  type: string
                  maxLength: 200
                  minLength: 1
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/agenda:
    put:
      operationId: agenda.reorder
      summary: Reorder a room's polls and questions.
      tags: [agenda]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids:
                  type: array
                  description: IDs take the places that they hold now, in this order.
                  items:
                    type: string
                  maxItems: 1000
                  minItems: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/chat:
    get:
      operationId: chat.list
      summary: Read from the last 1,000 messages.
      tags: [chat]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: query
          name: before
          required: false
          schema:
            type: string
            description: Before is a message's seq, and gives the 100 before it. Without it or since you get the last 100.
            maxLength: 15
        - in: query
          name: since
          required: false
          schema:
            type: string
            description: Since is the rev of a batch that you have, and gives all that was sent or deleted after it.
            maxLength: 15
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatBatch'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: chat.send
      summary: Send a message.
      tags: [chat]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                key:
                  type: string
                  description: 'Key makes the request safe to send again: the same key gives the same message.'
                  maxLength: 100
                text:
                  type: string
                  maxLength: 500
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatSent'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/chat/announcements:
    post:
      operationId: chat.announce
      summary: Write as the room's staff, even while intake is paused.
      tags: [chat]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                key:
                  type: string
                  description: 'Key makes the request safe to send again: the same key gives the same message.'
                  maxLength: 100
                text:
                  type: string
                  maxLength: 500
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChatSent'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/controls:
    patch:
      operationId: room.control
      summary: Blank the projector, pause intake or set slow mode.
      tags: [room]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                blank:
                  type: boolean
                  description: Blank empties the projector.
                paused:
                  type: boolean
                  description: Paused stops new questions and chat messages.
                slowSeconds:
                  type: integer
                  description: SlowSeconds is the least time between one person's questions, or their messages.
                  maximum: 3600
                  minimum: 0
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/copy:
    post:
      operationId: room.copy
      summary: Make a room with the same settings, drafts and last asked items, and none of its people's data.
      tags: [room]
      x-roles: [owner]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                title:
                  type: string
                  description: Title is the original's unless given.
                  maxLength: 200
              additionalProperties: false
        required: false
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/end:
    post:
      operationId: room.end
      summary: Close what is open, save the results and free the seats.
      tags: [room]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomEnded'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/grants:
    get:
      operationId: grant.list
      summary: List the room's grants.
      tags: [grant]
      x-roles: [owner]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/RoomGrant'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: grant.create
      summary: Make a revocable token for one role in the room. A co-host can make only display links.
      tags: [grant]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [role]
              properties:
                label:
                  type: string
                  maxLength: 100
                role:
                  type: string
                  enum: [display, moderator, cohost]
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomGrant'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/hand:
    delete:
      operationId: hand.lower
      summary: Lower your hand.
      tags: [hand]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: hand.raise
      summary: Raise your hand. Doing it again keeps your place.
      tags: [hand]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/hands:
    delete:
      operationId: hand.clear
      summary: Lower every hand.
      tags: [hand]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/hands/{participant}:
    delete:
      operationId: hand.dismiss
      summary: Lower someone's hand.
      tags: [hand]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/link:
    get:
      operationId: room.link
      summary: Give the link that the QR code carries.
      tags: [room]
      x-roles: [host, moderator, display]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomLink'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/name:
    put:
      operationId: room.rename
      summary: Change your name.
      tags: [room]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name:
                  type: string
                  maxLength: 60
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomSeat'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/participants:
    get:
      operationId: room.participants
      summary: List who has a seat or is banned, those online first.
      tags: [room]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
        - in: query
          name: q
          required: false
          schema:
            type: string
            description: Q keeps those whose name contains it.
            maxLength: 100
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/RoomAttendee'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/participants/{participant}:
    delete:
      operationId: participant.remove
      summary: Take away someone's seat. They may join again, but stay muted or eliminated.
      tags: [participant]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/participants/{participant}/banned:
    delete:
      operationId: participant.unban
      summary: Lift a ban.
      tags: [participant]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: participant.ban
      summary: Take away someone's seat, and refuse their device for the rest of the run.
      tags: [participant]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/participants/{participant}/muted:
    delete:
      operationId: participant.unmute
      summary: Lift a mute.
      tags: [participant]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    put:
      operationId: participant.mute
      summary: Refuse someone's words. They can still vote.
      tags: [participant]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/participants/{participant}/name:
    put:
      operationId: participant.rename
      summary: Give someone a name that they cannot change.
      tags: [participant]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: path
          name: participant
          required: true
          schema:
            type: string
          x-socket-field: participant
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name:
                  type: string
                  maxLength: 60
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/points:
    get:
      operationId: points.list
      summary: List everyone's points, the highest first.
      tags: [points]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/PointsStanding'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/polls:
    post:
      operationId: poll.create
      summary: Prepare a poll, or launch it at once.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                changeable:
                  type: boolean
                  description: Changeable lets a vote be changed until the close.
                correct:
                  type: array
                  description: Correct are the indexes of a choice's right options. Only the host sees them until poll.solve.
                  items:
                    type: integer
                  maxItems: 20
                kind:
                  type: string
                  description: Kind is choice unless it says otherwise.
                  enum: [choice, rating, ranking, number, words]
                max:
                  type: number
                  description: Max is the most that is taken. A rating ends at 2 to 10 (by default 5).
                maxLabel:
                  type: string
                  description: MaxLabel names the high end of a rating.
                  maxLength: 60
                maxWords:
                  type: integer
                  description: MaxWords is how many words or phrases one person adds to a word cloud (by default 3).
                  maximum: 5
                  minimum: 0
                min:
                  type: number
                  description: Min is the least that is taken. A rating starts at 0 or 1 (the default).
                minLabel:
                  type: string
                  description: MinLabel names the low end of a rating.
                  maxLength: 60
                multiple:
                  type: boolean
                  description: Multiple lets a voter choose several options.
                named:
                  type: boolean
                  description: Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
                open:
                  type: boolean
                  description: Open opens the item at once.
                options:
                  type: array
                  description: Options are the 2 to 20 things to choose from or to rank.
                  items:
                    type: string
                    maxLength: 500
                    minLength: 1
                  maxItems: 20
                results:
                  type: string
                  description: 'Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.'
                  enum: [live, after_close, host]
                timeLimit:
                  type: integer
                  description: TimeLimit is in seconds. Without one the item closes after 7200.
                  maximum: 7200
                  minimum: 0
                title:
                  type: string
                  maxLength: 2000
                  minLength: 1
                unit:
                  type: string
                  description: Unit is shown after a number.
                  maxLength: 20
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PollView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/polls/batch:
    post:
      operationId: poll.batch
      summary: Prepare many at once, all or none.
      tags: [poll]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  items:
                    $ref: '#/components/schemas/PollSpec'
                  maxItems: 200
                  minItems: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/PollView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/qa:
    get:
      operationId: qa.list
      summary: List the questions that you may see, 100 a page.
      tags: [qa]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: query
          name: sort
          required: false
          schema:
            type: string
            description: Sort is top by default. mixed is a shuffle of your own, which gives every question readers.
            enum: [top, newest, oldest, mixed]
        - in: query
          name: status
          required: false
          schema:
            type: string
            description: Status keeps one status. Without it you get the approved and answered, and moderators the pending too.
            enum: [pending, approved, answered, rejected, merged]
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before, in the same sort.
            maxLength: 48
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QaView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: qa.ask
      summary: Ask a question, anonymously unless you say otherwise.
      tags: [qa]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                key:
                  type: string
                  description: 'Key makes the request safe to send again: the same key gives the same question.'
                  maxLength: 100
                named:
                  type: boolean
                  description: Named shows your name with the question. Otherwise nobody learns who asked, moderators included.
                text:
                  type: string
                  maxLength: 1000
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QaAsked'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/qa/moderate:
    post:
      operationId: qa.moderate
      summary: Do one thing to many questions. Send the versions that it gives to undo it.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [action, items]
              properties:
                action:
                  type: string
                  description: Action is done to all or none. approve also reopens an answered question. block rejects an anonymous question and refuses its asker's further anonymous ones. undo takes back each question's last change, and needs versions.
                  enum: [approve, reject, answer, merge, unmerge, block, unblock, undo]
                into:
                  type: string
                  description: Into is the question that stays, for merge.
                items:
                  type: array
                  items:
                    $ref: '#/components/schemas/QaSeen'
                  maxItems: 500
                  minItems: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QaView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/qa/similar:
    post:
      operationId: qa.similar
      summary: Find up to five approved or answered questions like a text, the closest first.
      tags: [qa]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text:
                  type: string
                  maxLength: 1000
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QaView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/qa/spotlight:
    put:
      operationId: qa.spotlight
      summary: Put one approved or answered question on the projector.
      tags: [qa]
      x-roles: [host, moderator]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [question]
              properties:
                question:
                  type: string
                  description: Question is empty to take it off the projector.
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/questions:
    post:
      operationId: question.create
      summary: Prepare a question, or launch it at once.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [title]
              properties:
                named:
                  type: boolean
                  description: Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
                open:
                  type: boolean
                  description: Open opens the item at once.
                results:
                  type: string
                  description: 'Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.'
                  enum: [live, after_close, host]
                timeLimit:
                  type: integer
                  description: TimeLimit is in seconds. Without one the item closes after 7200.
                  maximum: 7200
                  minimum: 0
                title:
                  type: string
                  maxLength: 2000
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuestionView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/questions/batch:
    post:
      operationId: question.batch
      summary: Prepare many at once, all or none.
      tags: [question]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [items]
              properties:
                items:
                  type: array
                  items:
                    $ref: '#/components/schemas/QuestionSpec'
                  maxItems: 200
                  minItems: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/QuestionView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/quizzes:
    post:
      operationId: quiz.create
      summary: Open a game's lobby and put it on the screens, in place of any that is waiting.
      tags: [quiz]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [quizSet]
              properties:
                arena:
                  type: boolean
                  description: Arena has players answer by standing on a floor. It holds 1,000.
                autoPass:
                  type: boolean
                  description: AutoPass hands the running of the game to a connected participant when the host has gone. It is for the owner to set.
                count:
                  type: integer
                  description: Count takes this many questions at random, in random order. Without it all are asked, in order.
                  maximum: 5000
                  minimum: 0
                leadSeconds:
                  type: integer
                  description: 'LeadSeconds is how long a question is shown before it can be answered: 4 unless given.'
                  maximum: 7200
                  minimum: 0
                lives:
                  type: integer
                  description: Lives is for survival, and 1 unless given.
                  maximum: 100
                  minimum: 0
                manual:
                  type: boolean
                  description: Manual keeps each result up until the host advances.
                mode:
                  type: string
                  description: Mode is ranking unless given.
                  enum: [ranking, survival]
                powerUps:
                  type: boolean
                  description: PowerUps gives one for every third right answer in a row.
                quizSet:
                  type: string
                  description: QuizSet is a set that the room's owner can play. The built-in one is "starter".
                  maxLength: 64
                  minLength: 1
                resultSeconds:
                  type: integer
                  description: 'ResultSeconds is how long a result is shown: 8 unless given.'
                  maximum: 7200
                  minimum: 0
                scoring:
                  type: string
                  description: 'Scoring is speed (the default: 1000 falling to 500), accuracy (1000) or pot (1000 split among those who are right).'
                  enum: [speed, accuracy, pot]
                shuffleOptions:
                  type: boolean
                streaks:
                  type: boolean
                  description: Streaks adds 100 points for each earlier right answer in a row, up to 500.
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QuizShown'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/reactions:
    post:
      operationId: reaction.send
      summary: React. Nobody is told who did.
      tags: [reaction]
      x-roles: [participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [kind]
              properties:
                kind:
                  type: string
                  enum: [like, love, clap, laugh, wow, confused]
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/reports:
    get:
      operationId: report.list
      summary: List a room's runs, newest first.
      tags: [report]
      x-roles: [owner]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/ReportRun'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/stage:
    put:
      operationId: room.stage
      summary: Choose what the projector shows.
      tags: [room]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [item]
              properties:
                item:
                  type: string
                  description: Item is empty for the join screen.
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/start:
    post:
      operationId: room.start
      summary: Start the next run, with the same code.
      tags: [room]
      x-roles: [host]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomView'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/rooms/{id}/state:
    get:
      operationId: room.state
      summary: 'Read your snapshot of a room. With after, wait up to 25 seconds for a change: this is long polling.'
      tags: [room]
      x-roles: [host, moderator, display, participant]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: room
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the cursor of your last snapshot, or 0 for the first. It also counts you as online.
            maxLength: 40
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Snapshot'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/sessions:
    get:
      operationId: session.list
      summary: List who is connected to a live room, and through which node.
      tags: [session]
      x-roles: [admin]
      parameters:
        - in: query
          name: after
          required: false
          schema:
            type: string
            description: After is the "next" of the page before.
            maxLength: 9
        - in: query
          name: q
          required: false
          schema:
            type: string
            description: Q keeps those whose name or email contains it.
            maxLength: 254
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/SessionView'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: session.create
      summary: Log in. The token lasts for an hour after its last use.
      tags: [session]
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [email, password]
              properties:
                email:
                  type: string
                  maxLength: 254
                  minLength: 1
                password:
                  type: string
                  maxLength: 1024
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountLogin'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/sessions/current:
    delete:
      operationId: session.delete
      summary: Log out, or give up a seat. The token stops working and its sockets close.
      tags: [session]
      x-roles: [participant, login]
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    get:
      operationId: session.get
      summary: Say who is logged in.
      tags: [session]
      x-roles: [account]
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AccountCurrent'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/shared-report:
    post:
      operationId: share.open
      summary: Read what a link shares.
      tags: [share]
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token:
                  type: string
                  description: Token is the end of a shared link, or for your own report the one that joining gave.
                  maxLength: 200
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/shared-report/rows:
    post:
      operationId: share.rows
      summary: Page through one of a shared report's long lists.
      tags: [share]
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [token, list]
              properties:
                after:
                  type: string
                  maxLength: 9
                list:
                  type: string
                  maxLength: 70
                  minLength: 1
                q:
                  type: string
                  maxLength: 100
                token:
                  type: string
                  description: Token is the end of the link.
                  maxLength: 200
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportRows'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/tokens:
    get:
      operationId: token.list
      summary: List your API tokens.
      tags: [token]
      x-roles: [login]
      responses:
        "200":
          content:
            application/json:
              schema:
                type: object
                required: [items]
                properties:
                  items:
                    type: array
                    items:
                      $ref: '#/components/schemas/SessionToken'
                  next:
                    type: string
                    description: Next is there if there is more. Send it as "after".
          description: Done.
        default:
          $ref: '#/components/responses/Error'
    post:
      operationId: token.create
      summary: Make a personal API token. It lasts until it is revoked or your password changes.
      tags: [token]
      x-roles: [login]
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [label]
              properties:
                label:
                  type: string
                  description: Label says what uses the token.
                  maxLength: 100
                  minLength: 1
              additionalProperties: false
        required: true
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionToken'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
  /api/v1/tokens/{id}:
    delete:
      operationId: token.delete
      summary: Revoke an API token and close its sockets.
      tags: [token]
      x-roles: [login]
      parameters:
        - in: path
          name: id
          required: true
          schema:
            type: string
          x-socket-field: id
      responses:
        "200":
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Empty'
          description: Done.
        default:
          $ref: '#/components/responses/Error'
x-socket-requests:
  hello:
    data:
      $ref: '#/components/schemas/Hello'
    reply:
      $ref: '#/components/schemas/Snapshot'
  ping:
    reply:
      $ref: '#/components/schemas/Heartbeat'
x-events:
  agenda.changed:
    $ref: '#/components/schemas/ActivityOrder'
    description: Items were added, deleted or reordered.
    x-roles: host
  chat.changed:
    $ref: '#/components/schemas/ChatBatch'
    description: Messages were sent or deleted. The eliminated get their own in "you".
    x-roles: host, moderator, display, participant
    x-you:
      $ref: '#/components/schemas/ChatBatch'
  hand.changed:
    $ref: '#/components/schemas/ReactionHands'
    description: Hands went up or down. Of the participants only their owners are told.
    x-roles: host, moderator, display, participant
    x-you:
      $ref: '#/components/schemas/ReactionOwnHand'
  heartbeat:
    $ref: '#/components/schemas/Heartbeat'
    description: Sent every 25 seconds.
    x-roles: host, moderator, display, participant
  points.changed:
    $ref: '#/components/schemas/PointsPodium'
    description: The top three or your own points changed.
    x-roles: host, moderator, display, participant
    x-you:
      $ref: '#/components/schemas/PointsOwn'
  poll.closed:
    $ref: '#/components/schemas/PollView'
    description: A poll closed.
    x-roles: host, moderator, display, participant
  poll.deleted:
    $ref: '#/components/schemas/ActivityDeleted'
    description: A poll was deleted.
    x-roles: host, moderator, display, participant
  poll.discarded:
    $ref: '#/components/schemas/ActivityDeleted'
    description: A draft was deleted.
    x-roles: host
  poll.drafted:
    $ref: '#/components/schemas/PollView'
    description: A draft was made or changed.
    x-roles: host
  poll.opened:
    $ref: '#/components/schemas/PollView'
    description: A poll opened.
    x-roles: host, moderator, display, participant
  poll.tally:
    $ref: '#/components/schemas/PollTally'
    description: More people answered. It replaces the last tally. From 700 phones on, they get none while the results are hidden from them.
    x-roles: host, moderator, display, participant
  poll.updated:
    $ref: '#/components/schemas/PollView'
    description: The deadline moved, or more or less of the results is shown.
    x-roles: host, moderator, display, participant
  qa.changed:
    $ref: '#/components/schemas/QaChanges'
    description: Questions were asked, upvoted or moderated.
    x-roles: host, moderator, display, participant
    x-you:
      $ref: '#/components/schemas/QaOwn'
  question.closed:
    $ref: '#/components/schemas/QuestionView'
    description: A question closed.
    x-roles: host, moderator, display, participant
  question.deleted:
    $ref: '#/components/schemas/ActivityDeleted'
    description: A question was deleted.
    x-roles: host, moderator, display, participant
  question.discarded:
    $ref: '#/components/schemas/ActivityDeleted'
    description: A draft was deleted.
    x-roles: host
  question.drafted:
    $ref: '#/components/schemas/QuestionView'
    description: A draft was made or changed.
    x-roles: host
  question.opened:
    $ref: '#/components/schemas/QuestionView'
    description: A question opened.
    x-roles: host, moderator, display, participant
  question.tally:
    $ref: '#/components/schemas/QuestionTally'
    description: More people answered. It replaces the last tally. From 700 phones on, they get none while the results are hidden from them.
    x-roles: host, moderator, display, participant
  question.updated:
    $ref: '#/components/schemas/QuestionView'
    description: The deadline moved, or more or less of the results is shown.
    x-roles: host, moderator, display, participant
  quiz.dismissed:
    $ref: '#/components/schemas/QuizDismissed'
    description: A game was taken off the screens.
    x-roles: host, moderator, display, participant
  quiz.moves:
    $ref: '#/components/schemas/QuizFloor'
    description: Players moved in the arena. A move may come twice.
    x-roles: host, moderator, display, participant
    x-you:
      $ref: '#/components/schemas/QuizOwnFloor'
  quiz.tally:
    $ref: '#/components/schemas/QuizTally'
    description: More players answered.
    x-roles: host, moderator, display
  quiz.updated:
    $ref: '#/components/schemas/QuizView'
    description: A game was made or moved on, or its clock or runner changed.
    x-roles: host, moderator, display, participant
    x-you:
      $ref: '#/components/schemas/QuizOwn'
  reaction.counted:
    $ref: '#/components/schemas/ReactionTotals'
    description: More people reacted.
    x-roles: host, moderator, display
  room.ended:
    $ref: '#/components/schemas/RoomView'
    description: The run ended. Participants are disconnected; the rest get a snapshot.
    x-roles: host, moderator, display, participant
  room.presence:
    $ref: '#/components/schemas/RoomView'
    description: The head count changed.
    x-roles: host, moderator, display, participant
  room.seat:
    $ref: '#/components/schemas/RoomSeat'
    description: Someone's name or mute changed. Of the participants only they are told.
    x-roles: host, moderator, participant
    x-you:
      $ref: '#/components/schemas/RoomSeat'
  room.snapshot:
    $ref: '#/components/schemas/Snapshot'
    description: Replace all that you know of the room.
    x-roles: host, moderator, display, participant
  room.staged:
    $ref: '#/components/schemas/RoomView'
    description: The projector is to show something else.
    x-roles: host, moderator, display
  room.started:
    $ref: '#/components/schemas/RoomView'
    description: A run began. A snapshot follows.
    x-roles: host, moderator, display
  room.updated:
    $ref: '#/components/schemas/RoomView'
    description: The settings or controls changed.
    x-roles: host, moderator, display, participant
components:
  responses:
    Error:
      content:
        application/json:
          schema:
            $ref: '#/components/schemas/ErrorBody'
      description: A 4xx changed nothing. After a 5xx the outcome is unknown.
  schemas:
    AccountCurrent:
      type: object
      description: Current is who is logged in.
      required: [account]
      properties:
        account:
          $ref: '#/components/schemas/AccountView'
    AccountInvitation:
      type: object
      description: Invitation is an unused invitation.
      required: [id, admin, expiresAt]
      properties:
        admin:
          type: boolean
        expiresAt:
          type: integer
        id:
          type: string
        url:
          type: string
          description: URL is given only when the invitation is made.
    AccountLogin:
      type: object
      description: Login is a new session.
      required: [token, account]
      properties:
        account:
          $ref: '#/components/schemas/AccountView'
        token:
          type: string
    AccountView:
      type: object
      description: View is an account.
      required: [id, email, name, admin]
      properties:
        admin:
          type: boolean
        email:
          type: string
        id:
          type: string
        name:
          type: string
    ActivityDeleted:
      type: object
      description: Deleted names an item that is gone.
      required: [id]
      properties:
        id:
          type: string
    ActivityOrder:
      type: object
      description: Order is the presenter's order of a room's items.
      required: [ids]
      properties:
        ids:
          type: array
          items:
            type: string
    ChatBatch:
      type: object
      description: Batch is part of the chat. It may repeat what you have. A snapshot has the last 30 messages, if there are any.
      required: [rev, messages, deleted]
      properties:
        deleted:
          type: array
          description: Deleted has the IDs of messages to take off the screen.
          items:
            type: string
        messages:
          type: array
          description: Messages has the oldest first.
          items:
            $ref: '#/components/schemas/ChatMessage'
        more:
          type: boolean
          description: More says that earlier messages were left out, which chat.list gives.
        rev:
          type: integer
    ChatMessage:
      type: object
      description: Message is a chat message.
      required: [id, seq, at, text]
      properties:
        at:
          type: integer
        eliminated:
          type: boolean
          description: Eliminated says that it reaches only the host and those who are out of the survival game.
        id:
          type: string
        name:
          type: string
        participant:
          type: string
          description: Participant is absent if a host or moderator wrote it.
        seq:
          type: integer
          description: Seq orders a run's messages. You may not see every number.
        text:
          type: string
    ChatSent:
      type: object
      description: Sent is a message that has been stored.
      required: [id]
      properties:
        id:
          type: string
    Empty:
      type: object
      description: Empty is an input or output with no fields.
    Error:
      type: object
      description: Error is a refusal that the caller is shown. It means that nothing changed, unless its status is 5xx. api shows any other error as ErrUnavailable.
      required: [code, message]
      properties:
        code:
          type: string
          description: Code is stable, for programs.
        field:
          type: string
          description: Field is the input at fault, if there is one.
        message:
          type: string
          description: Message is for people.
    ErrorBody:
      type: object
      description: ErrorBody is the body of every 4xx and 5xx.
      required: [error]
      properties:
        error:
          $ref: '#/components/schemas/Error'
    Heartbeat:
      type: object
      description: Heartbeat shows that the connection is alive, and gives the server's clock.
      required: [now]
      properties:
        now:
          type: integer
          description: Now is in Unix milliseconds.
    Hello:
      type: object
      description: Hello is a socket's first request. Its reply is a snapshot.
      required: [token]
      properties:
        room:
          type: string
          description: Room may be left out with a token that is bound to one.
        token:
          type: string
          maxLength: 200
          minLength: 1
    LibraryCategory:
      type: object
      description: Category is a category and the number of sets in it.
      required: [name, sets]
      properties:
        name:
          type: string
        sets:
          type: integer
    LibraryImage:
      type: object
      description: Image is a stored image, served at /api/v1/images/{id}.
      required: [id]
      properties:
        id:
          type: string
    LibraryImport:
      type: object
      description: Import is what was read from a file.
      required: [format, title, questions, images, skipped, warnings]
      properties:
        categories:
          type: array
          items:
            type: string
        description:
          type: string
        format:
          type: string
          enum: [gift, aiken, moodle_xml, kahoot, quizizz, blooket, opentdb, spreadsheet, plenum]
        id:
          type: string
          description: ID is the new set. There is none after a preview, or if no question can be played.
        images:
          type: integer
          description: Images counts the images in the file. A preview's questions do not name them, as they are not stored.
        questions:
          type: array
          items:
            $ref: '#/components/schemas/QuizfileQuestion'
        skipped:
          type: array
          description: Skipped lists what cannot be played.
          items:
            $ref: '#/components/schemas/QuizfileNote'
        title:
          type: string
        warnings:
          type: array
          description: Warnings lists questions that were imported but lost something.
          items:
            $ref: '#/components/schemas/QuizfileNote'
    LibrarySet:
      type: object
      description: Set is a quiz set with its answer keys.
      required: [id, title, description, categories, questionCount, owner, mine, builtIn, updatedAt, version, questions]
      properties:
        builtIn:
          type: boolean
        categories:
          type: array
          items:
            type: string
        description:
          type: string
        id:
          type: string
        mine:
          type: boolean
          description: Mine says that the caller may edit, share and delete the set.
        owner:
          type: string
          description: Owner is a name to show.
        questionCount:
          type: integer
        questions:
          type: array
          items:
            $ref: '#/components/schemas/QuizfileQuestion'
        sharing:
          $ref: '#/components/schemas/LibrarySharing'
        title:
          type: string
        updatedAt:
          type: integer
        version:
          type: integer
    LibrarySharing:
      type: object
      description: Sharing says who else may read, play and duplicate a set.
      properties:
        emails:
          type: array
          items:
            type: string
            maxLength: 254
          maxItems: 500
        everyone:
          type: boolean
          description: Everyone is every account on this server.
    LibrarySummary:
      type: object
      description: Summary is a quiz set without its questions.
      required: [id, title, description, categories, questionCount, owner, mine, builtIn, updatedAt]
      properties:
        builtIn:
          type: boolean
        categories:
          type: array
          items:
            type: string
        description:
          type: string
        id:
          type: string
        mine:
          type: boolean
          description: Mine says that the caller may edit, share and delete the set.
        owner:
          type: string
          description: Owner is a name to show.
        questionCount:
          type: integer
        title:
          type: string
        updatedAt:
          type: integer
    PointsOwn:
      type: object
      description: Own is your own points. An event has it only if they changed.
      required: [score]
      properties:
        score:
          type: integer
    PointsPodium:
      type: object
      description: Podium is the top three. It replaces the last one. A snapshot has none until someone has points.
      required: [top]
      properties:
        top:
          type: array
          items:
            $ref: '#/components/schemas/PointsStanding'
    PointsStanding:
      type: object
      description: Standing is someone's points.
      required: [participant, name, score]
      properties:
        name:
          type: string
        participant:
          type: string
        score:
          type: integer
    PollBin:
      type: object
      description: Bin counts the numbers from "from" up to, but without, "to".
      required: [from, to, count]
      properties:
        count:
          type: integer
        from:
          type: number
        to:
          type: number
    PollCloud:
      type: object
      description: Cloud is the result of a word cloud.
      required: [words, distinct]
      properties:
        distinct:
          type: integer
          description: Distinct counts all the different words that have not been removed.
        removed:
          type: array
          description: Removed words reach only the host.
          items:
            $ref: '#/components/schemas/PollWord'
        words:
          type: array
          description: 'Words are the commonest, in that order: 100 at most, and 30 on a phone.'
          items:
            $ref: '#/components/schemas/PollWord'
    PollHistogram:
      type: object
      description: Histogram shows where the numbers lie, in at most 22 bins of one round width.
      required: [bins, exact, below, above]
      properties:
        above:
          type: integer
          description: Above counts outliers over the last bin.
        below:
          type: integer
          description: Below counts outliers under the first bin, which would otherwise squeeze everyone else into one.
        bins:
          type: array
          items:
            $ref: '#/components/schemas/PollBin'
        exact:
          type: boolean
          description: Exact says that every number in a bin equals its "from".
    PollRank:
      type: object
      description: Rank is how one option of a ranking did.
      required: [option, place, mean, firsts]
      properties:
        firsts:
          type: integer
          description: Firsts counts the voters who put it first.
        mean:
          type: number
          description: Mean is the average of the places that voters gave it, or 0 before the first vote.
        option:
          type: integer
          description: Option is its index.
        place:
          type: integer
          description: Place is 1 for the best. Options that tie share a place.
    PollSpec:
      type: object
      description: Spec is a poll as its presenter writes it. Fields of another kind are refused.
      required: [title]
      properties:
        changeable:
          type: boolean
          description: Changeable lets a vote be changed until the close.
        correct:
          type: array
          description: Correct are the indexes of a choice's right options. Only the host sees them until poll.solve.
          items:
            type: integer
          maxItems: 20
        kind:
          type: string
          description: Kind is choice unless it says otherwise.
          enum: [choice, rating, ranking, number, words]
        max:
          type: number
          description: Max is the most that is taken. A rating ends at 2 to 10 (by default 5).
        maxLabel:
          type: string
          description: MaxLabel names the high end of a rating.
          maxLength: 60
        maxWords:
          type: integer
          description: MaxWords is how many words or phrases one person adds to a word cloud (by default 3).
          maximum: 5
          minimum: 0
        min:
          type: number
          description: Min is the least that is taken. A rating starts at 0 or 1 (the default).
        minLabel:
          type: string
          description: MinLabel names the low end of a rating.
          maxLength: 60
        multiple:
          type: boolean
          description: Multiple lets a voter choose several options.
        named:
          type: boolean
          description: Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
        options:
          type: array
          description: Options are the 2 to 20 things to choose from or to rank.
          items:
            type: string
            maxLength: 500
            minLength: 1
          maxItems: 20
        results:
          type: string
          description: 'Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.'
          enum: [live, after_close, host]
        timeLimit:
          type: integer
          description: TimeLimit is in seconds. Without one the item closes after 7200.
          maximum: 7200
          minimum: 0
        title:
          type: string
          maxLength: 2000
          minLength: 1
        unit:
          type: string
          description: Unit is shown after a number.
          maxLength: 20
    PollSummary:
      type: object
      description: Summary describes all the numbers or ratings that were given.
      required: [median, mean, min, max]
      properties:
        max:
          type: number
        mean:
          type: number
        median:
          type: number
        min:
          type: number
    PollTally:
      type: object
      description: Tally is the part of a poll that votes change.
      required: [poll, voters]
      properties:
        cloud:
          $ref: '#/components/schemas/PollCloud'
        counts:
          type: array
          description: Counts has a number for every option of a choice, or every point of a rating.
          items:
            type: integer
        histogram:
          $ref: '#/components/schemas/PollHistogram'
        poll:
          type: string
        ranking:
          type: array
          description: Ranking has every option of a ranking, the best first.
          items:
            $ref: '#/components/schemas/PollRank'
        summary:
          $ref: '#/components/schemas/PollSummary'
        voters:
          type: integer
    PollView:
      type: object
      description: View is a poll.
      required: [id, status, title, timeLimit, results, named, revealed, voters, kind, options, multiple, changeable]
      properties:
        changeable:
          type: boolean
        closedAt:
          type: integer
        cloud:
          $ref: '#/components/schemas/PollCloud'
        correct:
          type: array
          description: Correct are the indexes of the right options. Only the host sees them until the poll is solved.
          items:
            type: integer
        counts:
          type: array
          description: Counts has a number for every option of a choice, or every point of a rating.
          items:
            type: integer
        deadline:
          type: integer
        follows:
          type: string
          description: Follows is the poll of which this one is a second round.
        histogram:
          $ref: '#/components/schemas/PollHistogram'
        id:
          type: string
        kind:
          type: string
          enum: [choice, rating, ranking, number, words]
        max:
          type: number
          description: Max is the most that is taken. A rating ends at 2 to 10 (by default 5).
        maxLabel:
          type: string
          description: MaxLabel names the high end of a rating.
          maxLength: 60
        maxWords:
          type: integer
          description: MaxWords is how many words or phrases one person adds to a word cloud (by default 3).
          maximum: 5
          minimum: 0
        min:
          type: number
          description: Min is the least that is taken. A rating starts at 0 or 1 (the default).
        minLabel:
          type: string
          description: MinLabel names the low end of a rating.
          maxLength: 60
        multiple:
          type: boolean
        named:
          type: boolean
        openedAt:
          type: integer
        options:
          type: array
          items:
            type: string
        ranking:
          type: array
          description: Ranking has every option of a ranking, the best first.
          items:
            $ref: '#/components/schemas/PollRank'
        reason:
          type: string
          enum: [timeout, host, ended]
        repeated:
          type: boolean
          description: Repeated says that this poll got a second round, which hid its results until they are revealed.
        results:
          type: string
          enum: [live, after_close, host]
        revealed:
          type: boolean
        solved:
          type: boolean
          description: Solved says that the host has shown everyone the right answer.
        status:
          type: string
          enum: [draft, open, closed]
        summary:
          $ref: '#/components/schemas/PollSummary'
        timeLimit:
          type: integer
        title:
          type: string
        unit:
          type: string
          description: Unit is shown after a number.
          maxLength: 20
        voters:
          type: integer
          description: Voters counts the people who have answered.
    PollWord:
      type: object
      description: Word is a word or phrase in its commonest spelling.
      required: [text, count]
      properties:
        count:
          type: integer
        text:
          type: string
    QaAsked:
      type: object
      description: Asked is a question that has been stored.
      required: [id, status]
      properties:
        id:
          type: string
        status:
          type: string
          enum: [pending, approved, answered, rejected, merged, withdrawn]
    QaBoard:
      type: object
      description: Board is the first screen of the Q&A. A snapshot has none until someone has asked.
      required: [rev, approved, answered, top, fresh]
      properties:
        answered:
          type: integer
        approved:
          type: integer
        fresh:
          type: array
          description: Fresh is the 10 most recently approved that are not in top, the newest first.
          items:
            $ref: '#/components/schemas/QaView'
        pending:
          type: integer
          description: Pending is counted for moderators only.
        queue:
          type: array
          description: Queue is the 50 oldest pending questions, for moderators.
          items:
            $ref: '#/components/schemas/QaView'
        rev:
          type: integer
        spotlight:
          $ref: '#/components/schemas/QaView'
        top:
          type: array
          description: Top is the 20 approved questions with the most upvotes.
          items:
            $ref: '#/components/schemas/QaView'
    QaChanges:
      type: object
      description: Changes is what happened to the questions since the last event. It may repeat what you have.
      required: [rev, approved, answered, items, upvotes, removed]
      properties:
        answered:
          type: integer
        approved:
          type: integer
        items:
          type: array
          description: Items are new or changed, or have climbed into the top 20.
          items:
            $ref: '#/components/schemas/QaView'
        partial:
          type: boolean
          description: Partial says that too much changed to send it all. The top 20 and removed are always complete.
        pending:
          type: integer
          description: Pending is counted for moderators only.
        removed:
          type: array
          description: Removed lists the questions that the audience may no longer see. Moderators get them in items.
          items:
            type: string
        rev:
          type: integer
        spotlight:
          $ref: '#/components/schemas/QaView'
        upvotes:
          type: object
          description: Upvotes has the new counts of other questions, by ID.
          additionalProperties:
            type: integer
    QaOwn:
      type: object
      description: Own is a participant's share of the Q&A.
      properties:
        asked:
          type: array
          description: Asked is your questions, whatever their status. An event has those that changed.
          items:
            $ref: '#/components/schemas/QaView'
        upvoted:
          type: array
          description: Upvoted is all that you have upvoted. An event has it only after a merge, and it then replaces your list.
          items:
            type: string
    QaReply:
      type: object
      description: Reply is a moderator's written answer.
      required: [id, text, at]
      properties:
        at:
          type: integer
        id:
          type: string
        text:
          type: string
    QaSeen:
      type: object
      description: Seen names a question as a moderator last saw it.
      required: [id]
      properties:
        id:
          type: string
        version:
          type: integer
          description: Version, if given, refuses the change with qa_changed when someone else has changed the question since.
          minimum: 0
    QaView:
      type: object
      description: View is a question from the audience.
      required: [id, text, status, upvotes, askedAt, rev]
      properties:
        askedAt:
          type: integer
          description: AskedAt is in Unix milliseconds, and unique in the room. It breaks ties, the oldest first.
        blocked:
          type: boolean
          description: Blocked says that the asker was blocked for this question.
        canUndo:
          type: boolean
        edited:
          type: boolean
        id:
          type: string
        mergedInto:
          type: string
          description: MergedInto is the question that stands for this one.
        name:
          type: string
        named:
          type: boolean
        original:
          type: string
          description: Original is the text before it was edited.
        participant:
          type: string
          description: Participant is who asked a named question.
        replies:
          type: array
          items:
            $ref: '#/components/schemas/QaReply'
        rev:
          type: integer
          description: Rev is the room's revision at the last change or upvote. Of two copies keep the higher.
        status:
          type: string
          description: Status is approved or answered, unless you moderate or asked it.
          enum: [pending, approved, answered, rejected, merged, withdrawn]
        text:
          type: string
        upvotes:
          type: integer
        version:
          type: integer
          description: Version rises with each change other than an upvote. It and the rest are for moderators only.
    QuestionAnswer:
      type: object
      description: Answer is one person's text.
      required: [index, text]
      properties:
        hidden:
          type: boolean
          description: Hidden answers reach only the host.
        index:
          type: integer
          description: Index is its place in the order of arrival.
        name:
          type: string
          description: Name is for the host of a named question, in the list of answers.
        text:
          type: string
    QuestionSpec:
      type: object
      description: Spec is a question as its presenter writes it.
      required: [title]
      properties:
        named:
          type: boolean
          description: Named shows the host who sent what. Otherwise the host learns only who answered, after the close.
        results:
          type: string
          description: 'Results says when the audience sees them: live (the default), after the close, or only if the host reveals them.'
          enum: [live, after_close, host]
        timeLimit:
          type: integer
          description: TimeLimit is in seconds. Without one the item closes after 7200.
          maximum: 7200
          minimum: 0
        title:
          type: string
          maxLength: 2000
          minLength: 1
    QuestionTally:
      type: object
      description: Tally is the part of a question that answers change.
      required: [question, voters]
      properties:
        latest:
          type: array
          items:
            $ref: '#/components/schemas/QuestionAnswer'
        question:
          type: string
        voters:
          type: integer
    QuestionView:
      type: object
      description: View is a question.
      required: [id, status, title, timeLimit, results, named, revealed, voters, hidden]
      properties:
        closedAt:
          type: integer
        deadline:
          type: integer
        hidden:
          type: integer
          description: Hidden counts the answers that the host has hidden. When it changes, list them again.
        id:
          type: string
        latest:
          type: array
          description: Latest are the newest answers, oldest first. They are absent while the results are hidden from you.
          items:
            $ref: '#/components/schemas/QuestionAnswer'
        named:
          type: boolean
        openedAt:
          type: integer
        reason:
          type: string
          enum: [timeout, host, ended]
        results:
          type: string
          enum: [live, after_close, host]
        revealed:
          type: boolean
        status:
          type: string
          enum: [draft, open, closed]
        timeLimit:
          type: integer
        title:
          type: string
        voters:
          type: integer
          description: Voters counts the people who have answered.
    QuizCommon:
      type: object
      description: Common is an answer that was typed, with how often.
      required: [text, count, right]
      properties:
        count:
          type: integer
        right:
          type: boolean
        text:
          type: string
    QuizDismissed:
      type: object
      description: Dismissed names a game that has left the screens.
      required: [id]
      properties:
        id:
          type: string
    QuizFloor:
      type: object
      description: Floor is where the arena's players stand. Each has a slot, from their first move on.
      required: [quiz, dots]
      properties:
        dots:
          type: array
          description: Dots holds slot, x, y for each player who moved.
          items:
            type: integer
        full:
          type: boolean
          description: 'Full says that these are all the dots: forget the others.'
        ghosts:
          type: array
          description: Ghosts is Dots for the eliminated, and only for the host.
          items:
            type: integer
        names:
          type: array
          description: Names are those of new slots, or in a snapshot of all.
          items:
            $ref: '#/components/schemas/QuizSlotName'
        quiz:
          type: string
    QuizKey:
      type: object
      description: Key says what is right. Its fields are those of a question.
      properties:
        accepted:
          type: array
          items:
            type: string
        correct:
          type: array
          items:
            type: integer
        number:
          type: number
        tolerance:
          type: number
    QuizOwn:
      type: object
      description: Own is one participant's share of a game.
      required: [score, right, streak]
      properties:
        active:
          type: array
          items:
            type: string
            enum: [fifty_fifty, double, shield]
        answer:
          $ref: '#/components/schemas/QuizResponse'
        gained:
          type: integer
        lives:
          type: integer
        out:
          type: boolean
        powerUps:
          type: array
          description: PowerUps are those that you hold. Active are those spent on the present question.
          items:
            type: string
            enum: [fifty_fifty, double, shield]
        rank:
          type: integer
          description: Rank is absent until a result has counted you.
        removed:
          type: array
          description: Removed are the wrong options that your fifty-fifty took away.
          items:
            type: integer
        right:
          type: integer
        score:
          type: integer
        streak:
          type: integer
        wasRight:
          type: boolean
          description: WasRight and Gained are there in the result phase only.
    QuizOwnFloor:
      type: object
      description: OwnFloor is what one participant is told of the floor.
      properties:
        ghosts:
          type: array
          description: Ghosts holds slot, x, y for the eliminated, if you are one of them.
          items:
            type: integer
        spot:
          $ref: '#/components/schemas/QuizSpot'
    QuizPlace:
      type: object
      description: Place is a line of the leaderboard.
      required: [participant, name, rank, score, gained, right, streak]
      properties:
        gained:
          type: integer
          description: Gained is what the latest result added.
        lives:
          type: integer
        name:
          type: string
        out:
          type: boolean
          description: Out says that the player has been eliminated.
        participant:
          type: string
        rank:
          type: integer
          description: Rank counts from 1. Equal scores share one.
        right:
          type: integer
        score:
          type: integer
        streak:
          type: integer
    QuizPrompt:
      type: object
      description: Prompt is a question without its key.
      required: [kind, title, timeLimit, weight]
      properties:
        image:
          type: string
        imageAlt:
          type: string
        kind:
          type: string
          enum: [single, multiple, true_false, typed, number]
        options:
          type: array
          description: Options are absent in the lead-in.
          items:
            type: string
        timeLimit:
          type: integer
        title:
          type: string
        weight:
          type: number
        zones:
          type: array
          description: Zones are the options' parts of the arena's floor. Without them the question is answered as outside the arena.
          items:
            $ref: '#/components/schemas/QuizZone'
    QuizPublicRoom:
      type: object
      description: PublicRoom is an open room that anyone may find.
      required: [id, code, title, online, seats, locked]
      properties:
        arena:
          type: boolean
        code:
          type: string
        id:
          type: string
        locked:
          type: boolean
          description: Locked says that joining needs a passcode.
        mode:
          type: string
          description: Mode, Phase and Arena are those of its game, if one is waiting or going on.
          enum: [ranking, survival]
        online:
          type: integer
          description: Online counts those who are connected, and Seats those who have joined.
        phase:
          type: string
          enum: [lobby, lead, question, result]
        seats:
          type: integer
        title:
          type: string
    QuizReceipt:
      type: object
      description: Receipt acknowledges an answer.
      properties:
        spot:
          $ref: '#/components/schemas/QuizSpot'
    QuizResponse:
      type: object
      description: Response is what a player says. One field is set, by the question's kind.
      properties:
        choices:
          type: array
          description: Choices are indexes of options.
          items:
            type: integer
        number:
          type: number
        text:
          type: string
    QuizResult:
      type: object
      description: Result is the key, and how the question went.
      required: [stats, last]
      properties:
        accepted:
          type: array
          items:
            type: string
        correct:
          type: array
          items:
            type: integer
        explanation:
          type: string
        last:
          type: boolean
          description: Last says that the podium comes next.
        number:
          type: number
        stats:
          $ref: '#/components/schemas/QuizStats'
        tolerance:
          type: number
    QuizSettings:
      type: object
      description: Settings are a host's choices for one game. A view has the defaults filled in.
      properties:
        arena:
          type: boolean
          description: Arena has players answer by standing on a floor. It holds 1,000.
        leadSeconds:
          type: integer
          description: 'LeadSeconds is how long a question is shown before it can be answered: 4 unless given.'
          maximum: 7200
          minimum: 0
        lives:
          type: integer
          description: Lives is for survival, and 1 unless given.
          maximum: 100
          minimum: 0
        manual:
          type: boolean
          description: Manual keeps each result up until the host advances.
        mode:
          type: string
          description: Mode is ranking unless given.
          enum: [ranking, survival]
        powerUps:
          type: boolean
          description: PowerUps gives one for every third right answer in a row.
        resultSeconds:
          type: integer
          description: 'ResultSeconds is how long a result is shown: 8 unless given.'
          maximum: 7200
          minimum: 0
        scoring:
          type: string
          description: 'Scoring is speed (the default: 1000 falling to 500), accuracy (1000) or pot (1000 split among those who are right).'
          enum: [speed, accuracy, pot]
        streaks:
          type: boolean
          description: Streaks adds 100 points for each earlier right answer in a row, up to 500.
    QuizShown:
      type: object
      description: Shown is a game with, for a participant, their own share.
      required: [id, title, settings, phase, step, question, questions, since, paused, players, alive, answered, leaderboard, autoPass]
      properties:
        alive:
          type: integer
        answered:
          type: integer
          description: Answered counts the answers to the present question.
        autoPass:
          type: boolean
        deadline:
          type: integer
          description: Deadline is when the phase ends. It is absent while the game waits for the host.
        duration:
          type: integer
          description: Duration is the phase's whole length in milliseconds, with extensions.
        id:
          type: string
        leaderboard:
          type: array
          description: Leaderboard is the top ten, or for the host the top hundred. It is empty before the first result.
          items:
            $ref: '#/components/schemas/QuizPlace'
        paused:
          type: boolean
        phase:
          type: string
          enum: [lobby, lead, question, result, finished]
        players:
          type: integer
          description: Players counts those in the standings or, before the first result, those with a seat. Alive are not eliminated.
        prompt:
          $ref: '#/components/schemas/QuizPrompt'
        question:
          type: integer
          description: Question is the index of the present question, and 0 in the lobby. Questions is how many there are.
        questions:
          type: integer
        remaining:
          type: integer
          description: Remaining is the milliseconds that are left of a paused phase.
        result:
          $ref: '#/components/schemas/QuizResult'
        runner:
          type: string
          description: Runner is the participant who may run the game beside the host.
        runnerName:
          type: string
        settings:
          $ref: '#/components/schemas/QuizSettings'
        since:
          type: integer
          description: Since is when the phase began.
        step:
          type: integer
          description: Step rises whenever the game moves on.
        title:
          type: string
        you:
          $ref: '#/components/schemas/QuizOwn'
    QuizSlotName:
      type: object
      description: SlotName says who has a slot.
      required: [slot, name]
      properties:
        name:
          type: string
        slot:
          type: integer
    QuizSpot:
      type: object
      description: Spot is where you stand.
      required: [slot, x, "y", seq]
      properties:
        seq:
          type: integer
          description: Seq is that of your last move.
        slot:
          type: integer
        x:
          type: integer
        "y":
          type: integer
    QuizStats:
      type: object
      description: Stats say how a question went.
      required: [players, answered, right, meanMillis]
      properties:
        answered:
          type: integer
        common:
          type: array
          description: Common holds the ten most frequent typed answers or numbers. In a live game only the host is shown them.
          items:
            $ref: '#/components/schemas/QuizCommon'
        counts:
          type: array
          description: Counts has a number for every option.
          items:
            type: integer
        eliminated:
          type: integer
          description: Eliminated counts those who lost their last life.
        meanMillis:
          type: integer
          description: MeanMillis is the mean time of an answer.
        players:
          type: integer
          description: Players counts those who were asked.
        right:
          type: integer
        spared:
          type: boolean
          description: Spared says that every survivor missed, so none lost a life.
        void:
          type: boolean
    QuizTally:
      type: object
      description: Tally is the part of a game that answers change.
      required: [quiz, question, answered]
      properties:
        answered:
          type: integer
        question:
          type: integer
        quiz:
          type: string
    QuizView:
      type: object
      description: View is a game. Times are Unix milliseconds on the server's clock.
      required: [id, title, settings, phase, step, question, questions, since, paused, players, alive, answered, leaderboard, autoPass]
      properties:
        alive:
          type: integer
        answered:
          type: integer
          description: Answered counts the answers to the present question.
        autoPass:
          type: boolean
        deadline:
          type: integer
          description: Deadline is when the phase ends. It is absent while the game waits for the host.
        duration:
          type: integer
          description: Duration is the phase's whole length in milliseconds, with extensions.
        id:
          type: string
        leaderboard:
          type: array
          description: Leaderboard is the top ten, or for the host the top hundred. It is empty before the first result.
          items:
            $ref: '#/components/schemas/QuizPlace'
        paused:
          type: boolean
        phase:
          type: string
          enum: [lobby, lead, question, result, finished]
        players:
          type: integer
          description: Players counts those in the standings or, before the first result, those with a seat. Alive are not eliminated.
        prompt:
          $ref: '#/components/schemas/QuizPrompt'
        question:
          type: integer
          description: Question is the index of the present question, and 0 in the lobby. Questions is how many there are.
        questions:
          type: integer
        remaining:
          type: integer
          description: Remaining is the milliseconds that are left of a paused phase.
        result:
          $ref: '#/components/schemas/QuizResult'
        runner:
          type: string
          description: Runner is the participant who may run the game beside the host.
        runnerName:
          type: string
        settings:
          $ref: '#/components/schemas/QuizSettings'
        since:
          type: integer
          description: Since is when the phase began.
        step:
          type: integer
          description: Step rises whenever the game moves on.
        title:
          type: string
    QuizZone:
      type: object
      description: Zone is a rectangle on the floor, which is 1000 by 1000 with y downwards. From y = 850 on is no answer's.
      required: [x, "y", width, height]
      properties:
        height:
          type: integer
        width:
          type: integer
        x:
          type: integer
        "y":
          type: integer
    QuizfileNote:
      type: object
      description: Note is something that the person importing should know about a line, or a spreadsheet's row.
      required: [line, reason]
      properties:
        line:
          type: integer
        reason:
          type: string
    QuizfileQuestion:
      type: object
      description: Question is one quiz question with its answer key.
      required: [title]
      properties:
        accepted:
          type: array
          description: Accepted holds the right spellings of a typed answer.
          items:
            type: string
        correct:
          type: array
          description: Correct holds indexes of options. With single any one of them scores; multiple needs exactly these.
          items:
            type: integer
        explanation:
          type: string
        image:
          type: string
          description: Image is the ID of an uploaded image.
        imageAlt:
          type: string
        kind:
          type: string
          description: 'Kind may be left out: one right option makes it single, and several multiple.'
          enum: [single, multiple, true_false, typed, number]
        number:
          type: number
          description: Number is the right answer of a number question, give or take Tolerance.
        options:
          type: array
          description: Options are 2 to 20 texts, and none for typed and number. Those of true_false default to True and False.
          items:
            type: string
        timeLimit:
          type: integer
          description: TimeLimit is in seconds, at most 7200. Without one there is no limit, which means 7200; in an imported file, 20.
        title:
          type: string
        tolerance:
          type: number
        weight:
          type: number
          description: 'Weight multiplies the points: 1 unless given, 0 for a warm-up, at most 100.'
    ReactionHand:
      type: object
      description: Hand is someone who waits to speak.
      required: [participant, name, raisedAt]
      properties:
        name:
          type: string
        participant:
          type: string
        raisedAt:
          type: integer
    ReactionHands:
      type: object
      description: Hands is the queue of raised hands. It replaces the last one.
      properties:
        count:
          type: integer
          description: Count is for staff.
        queue:
          type: array
          description: Queue is the first 100, the longest waiting first, for moderators.
          items:
            $ref: '#/components/schemas/ReactionHand'
    ReactionOwnHand:
      type: object
      description: OwnHand is a participant's own hand. A snapshot has it only while it is raised.
      required: [raised]
      properties:
        raised:
          type: boolean
    ReactionTotals:
      type: object
      description: Totals counts a run's reactions. A screen floats the difference from the last totals.
      required: [counts]
      properties:
        counts:
          type: object
          description: Counts is by kind, and lacks the kinds that nobody has sent.
          additionalProperties:
            type: integer
    Report:
      type: object
      description: Report is all that happened in a run.
      required: [id, startedAt, joined, active, asked, questions, title, items, qa, unanswered, people]
      properties:
        active:
          type: integer
          description: Active counts those who answered something, or asked under their name.
        asked:
          type: integer
          description: Asked counts the polls, questions and quizzes.
        endedAt:
          type: integer
          description: EndedAt is absent while the run goes on.
        id:
          type: string
        items:
          type: array
          description: Items are in the order in which they were asked.
          items:
            $ref: '#/components/schemas/ReportItem'
        joined:
          type: integer
          description: Joined counts everyone who took a seat.
        people:
          type: array
          description: People are in order of name. A shared report has none.
          items:
            $ref: '#/components/schemas/ReportPerson'
        qa:
          type: array
          description: 'QA has the audience''s questions: the unanswered first, then by upvotes.'
          items:
            $ref: '#/components/schemas/ReportAudienceQuestion'
        questions:
          type: integer
          description: Questions counts those from the audience.
        startedAt:
          type: integer
        title:
          type: string
        unanswered:
          type: integer
    ReportAnswer:
      type: object
      description: Answer is a text that was sent to a question.
      required: [text]
      properties:
        hidden:
          type: boolean
          description: Hidden says that the host took it off the screens.
        name:
          type: string
        text:
          type: string
    ReportAudienceQuestion:
      type: object
      description: AudienceQuestion is a question from the Q&A.
      required: [id, text, status, upvotes, unanswered]
      properties:
        askedAt:
          type: integer
        id:
          type: string
        mergedInto:
          type: string
        name:
          type: string
        participant:
          type: string
        replies:
          type: array
          items:
            type: string
        status:
          type: string
          description: Status is pending, approved, answered, rejected or merged.
        text:
          type: string
        unanswered:
          type: boolean
        upvotes:
          type: integer
    ReportDraft:
      type: object
      description: Draft names an item that was added to a room, or the quiz set that was made.
      required: [id]
      properties:
        id:
          type: string
    ReportItem:
      type: object
      description: Item is a poll, a question or a quiz.
      required: [id, kind, title, openedAt, open, named, answered]
      properties:
        answered:
          type: integer
          description: Answered counts people.
        answers:
          type: array
          description: Answers are a question's. Unless it is named they are in alphabetical order, which says nothing of who came when.
          items:
            $ref: '#/components/schemas/ReportAnswer'
        id:
          type: string
        kind:
          type: string
          enum: [poll, question, quiz]
        named:
          type: boolean
          description: Named says that the report tells who sent what.
        open:
          type: boolean
        openedAt:
          type: integer
        poll:
          $ref: '#/components/schemas/PollView'
        quiz:
          $ref: '#/components/schemas/ReportQuiz'
        title:
          type: string
        values:
          type: array
          description: Values are all the words or numbers that a poll was given. Only exports have them.
          items:
            $ref: '#/components/schemas/PollWord'
        withheld:
          type: boolean
          description: Withheld says that a shared report leaves the results out.
    ReportOwn:
      type: object
      description: Own is what one participant took part in.
      required: [title, startedAt, name, items, questions]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ReportOwnItem'
        name:
          type: string
        points:
          type: integer
        questions:
          type: array
          description: Questions are those that you asked under your name.
          items:
            type: string
        startedAt:
          type: integer
        title:
          type: string
    ReportOwnItem:
      type: object
      description: OwnItem is an item with your part in it. An anonymous one is listed once it has closed.
      required: [title, named, answered]
      properties:
        answered:
          type: boolean
        named:
          type: boolean
        players:
          type: integer
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ReportOwnRound'
        standing:
          $ref: '#/components/schemas/ReportStanding'
        text:
          type: string
          description: Text is your answer, if the item is named.
        title:
          type: string
    ReportOwnRound:
      type: object
      description: OwnRound is your answer to a question of a quiz.
      required: [title, text, right]
      properties:
        right:
          type: boolean
        text:
          type: string
        title:
          type: string
        void:
          type: boolean
    ReportPerson:
      type: object
      description: Person is someone who joined.
      required: [id, name, answered, asked, responses]
      properties:
        answered:
          type: integer
          description: Answered counts the items that they took part in.
        asked:
          type: integer
          description: Asked counts the questions that they asked under their name.
        id:
          type: string
        name:
          type: string
        points:
          type: integer
        responses:
          type: array
          description: Responses are in the order of the items.
          items:
            $ref: '#/components/schemas/ReportResponse'
    ReportQuiz:
      type: object
      description: Quiz is a game, scored with its corrections.
      required: [settings, rounds, hardest, standings]
      properties:
        hardest:
          type: array
          description: Hardest are the places in rounds of up to five questions that the fewest got right.
          items:
            type: integer
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/ReportRound'
        settings:
          $ref: '#/components/schemas/QuizSettings'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/ReportStanding'
    ReportResponse:
      type: object
      description: Response says that someone answered. For an anonymous item it says no more.
      required: [item]
      properties:
        item:
          type: integer
          description: Item and Round are places in the report's items and in a quiz's rounds.
        millis:
          type: integer
          description: Right and Millis are for a quiz.
        right:
          type: boolean
        round:
          type: integer
        text:
          type: string
    ReportRound:
      type: object
      description: Round is how one question of a quiz went.
      required: [index, question, players, answered, right, meanMillis]
      properties:
        answered:
          type: integer
        common:
          type: array
          description: Common holds the ten most frequent typed answers or numbers. In a live game only the host is shown them.
          items:
            $ref: '#/components/schemas/QuizCommon'
        corrected:
          type: boolean
          description: Corrected says that the key is not the one that was played.
        counts:
          type: array
          description: Counts has a number for every option.
          items:
            type: integer
        eliminated:
          type: integer
          description: Eliminated counts those who lost their last life.
        index:
          type: integer
          description: Index is the question's place in the game.
        meanMillis:
          type: integer
          description: MeanMillis is the mean time of an answer.
        players:
          type: integer
          description: Players counts those who were asked.
        question:
          $ref: '#/components/schemas/QuizfileQuestion'
        right:
          type: integer
        spared:
          type: boolean
          description: Spared says that every survivor missed, so none lost a life.
        void:
          type: boolean
    ReportRows:
      type: object
      description: Rows are a page of one long list. The other lists are absent.
      properties:
        answers:
          type: array
          items:
            $ref: '#/components/schemas/ReportAnswer'
        next:
          type: string
          description: Next is there if there is more. Send it as "after".
        people:
          type: array
          items:
            $ref: '#/components/schemas/ReportPerson'
        qa:
          type: array
          items:
            $ref: '#/components/schemas/ReportAudienceQuestion'
        standings:
          type: array
          items:
            $ref: '#/components/schemas/ReportStanding'
    ReportRun:
      type: object
      description: Run is a run in figures. Times are Unix milliseconds.
      required: [id, startedAt, joined, active, asked, questions]
      properties:
        active:
          type: integer
          description: Active counts those who answered something, or asked under their name.
        asked:
          type: integer
          description: Asked counts the polls, questions and quizzes.
        endedAt:
          type: integer
          description: EndedAt is absent while the run goes on.
        id:
          type: string
        joined:
          type: integer
          description: Joined counts everyone who took a seat.
        questions:
          type: integer
          description: Questions counts those from the audience.
        startedAt:
          type: integer
    ReportShare:
      type: object
      description: Share is a read-only link.
      required: [id, withheld, createdAt]
      properties:
        createdAt:
          type: integer
        id:
          type: string
        url:
          type: string
          description: URL is given only when the link is made.
        withheld:
          type: boolean
    ReportStanding:
      type: object
      description: Standing is a player's result.
      required: [rank, score, answered, right, meanMillis]
      properties:
        answered:
          type: integer
        meanMillis:
          type: integer
          description: MeanMillis is the mean time of their right answers.
        name:
          type: string
        outAt:
          type: integer
          description: OutAt is the number, from 1, of the question that put them out of a survival game.
        participant:
          type: string
        rank:
          type: integer
        right:
          type: integer
        score:
          type: integer
    Request:
      type: object
      description: Request is a frame from a client.
      required: [type]
      properties:
        data: {}
        id:
          description: ID is any JSON value. It is only echoed, as "re".
        type:
          type: string
          description: Type is hello, ping or the name of a command.
    RoomAttendee:
      type: object
      description: Attendee is a participant as moderators see them.
      required: [id, name, online]
      properties:
        banned:
          type: boolean
        id:
          type: string
        muted:
          type: boolean
        name:
          type: string
        online:
          type: boolean
    RoomControls:
      type: object
      description: Controls are what moderators switch during a run. Each run starts without them.
      required: [blank, paused, slowSeconds]
      properties:
        blank:
          type: boolean
          description: Blank empties the projector.
        paused:
          type: boolean
          description: Paused stops new questions and chat messages.
        slowSeconds:
          type: integer
          description: SlowSeconds is the least time between one person's questions, or their messages.
          maximum: 3600
          minimum: 0
    RoomEnded:
      type: object
      description: Ended names a finished run.
      required: [report]
      properties:
        report:
          type: string
    RoomFeatures:
      type: object
      description: Features are the settings that everyone in the room is told.
      required: [qa, moderated, chat, reactions, points]
      properties:
        chat:
          type: boolean
        moderated:
          type: boolean
          description: Moderated holds the audience's questions until they are approved.
        points:
          type: boolean
          description: Points rewards taking part.
        qa:
          type: boolean
          description: QA lets the audience ask questions. It is on unless turned off.
        reactions:
          type: boolean
          description: Reactions also allows raised hands. It is on unless turned off.
    RoomGrant:
      type: object
      description: Grant is a revocable token for one role in one room.
      required: [id, role, label, createdAt]
      properties:
        createdAt:
          type: integer
        id:
          type: string
        label:
          type: string
        role:
          type: string
        token:
          type: string
          description: Token is given only when the grant is made.
    RoomLink:
      type: object
      description: Link is where phones join.
      required: [url, base]
      properties:
        base:
          type: string
          description: Base is where people type the code.
        url:
          type: string
          description: URL opens the room at once.
    RoomSeat:
      type: object
      description: Seat is a participant.
      required: [id, name]
      properties:
        id:
          type: string
        muted:
          type: boolean
        name:
          type: string
    RoomSettings:
      type: object
      description: Settings are a presenter's choices for a room.
      required: [title, passcode, capacity, idleHours, public, qa, moderated, chat, reactions, points]
      properties:
        capacity:
          type: integer
          description: Capacity is the number of seats.
          maximum: 1000000
          minimum: 1
        chat:
          type: boolean
        idleHours:
          type: integer
          description: IdleHours is how long a run lasts when nobody touches it.
          maximum: 720
          minimum: 1
        moderated:
          type: boolean
          description: Moderated holds the audience's questions until they are approved.
        passcode:
          type: string
          description: Passcode is asked of those who join, unless it is empty.
          maxLength: 64
        points:
          type: boolean
          description: Points rewards taking part.
        public:
          type: boolean
          description: Public lists the room, while it is live, for anyone to find and join.
        qa:
          type: boolean
          description: QA lets the audience ask questions. It is on unless turned off.
        reactions:
          type: boolean
          description: Reactions also allows raised hands. It is on unless turned off.
        title:
          type: string
          maxLength: 200
          minLength: 1
    RoomTicket:
      type: object
      description: Ticket is a seat with the token that holds it.
      required: [token, room, participant, name]
      properties:
        name:
          type: string
        participant:
          type: string
        room:
          type: string
        token:
          type: string
    RoomView:
      type: object
      description: View is a room.
      required: [id, code, title, status, online, seats, locked, features, controls]
      properties:
        code:
          type: string
        controls:
          $ref: '#/components/schemas/RoomControls'
        features:
          $ref: '#/components/schemas/RoomFeatures'
        id:
          type: string
        locked:
          type: boolean
          description: Locked says that joining needs a passcode.
        online:
          type: integer
          description: Online counts the participants who are connected.
        rehearsal:
          type: boolean
          description: Rehearsal says that the audience is simulated, and that nothing is kept.
        seats:
          type: integer
          description: Seats counts those who have joined this run.
        settings:
          $ref: '#/components/schemas/RoomSettings'
        stage:
          type: string
          description: Stage is the item on the projector; without one it shows how to join. Participants are not told.
        status:
          type: string
          enum: [live, ended]
        title:
          type: string
    SessionToken:
      type: object
      description: Token is a personal API token.
      required: [id, label, createdAt]
      properties:
        createdAt:
          type: integer
        id:
          type: string
        label:
          type: string
        token:
          type: string
          description: Token is given only when it is made.
        usedAt:
          type: integer
          description: UsedAt is its last use, to the minute.
    SessionView:
      type: object
      description: View is someone who is connected.
      required: [id, name, role, status, node, room, loginAt]
      properties:
        id:
          type: string
          description: ID is an account or a participant.
        loginAt:
          type: integer
        name:
          type: string
        node:
          type: string
        role:
          type: string
          enum: [account, participant]
        room:
          type: string
        status:
          type: string
          enum: [online, offline]
    Snapshot:
      type: object
      description: All that a caller may know of a room. A participant's own share of each part is under you.
      required: [rev, cursor, now, room, agenda, polls, questions, you]
      properties:
        agenda:
          type: array
          items:
            type: string
        arena:
          $ref: '#/components/schemas/QuizFloor'
        chat:
          $ref: '#/components/schemas/ChatBatch'
        cursor:
          type: string
          description: Cursor is what to send as "after" to wait for the next change.
        hands:
          $ref: '#/components/schemas/ReactionHands'
        now:
          type: integer
          description: Now is the server's clock in Unix milliseconds.
        points:
          $ref: '#/components/schemas/PointsPodium'
        polls:
          type: array
          items:
            $ref: '#/components/schemas/PollView'
        qa:
          $ref: '#/components/schemas/QaBoard'
        questions:
          type: array
          items:
            $ref: '#/components/schemas/QuestionView'
        quiz:
          $ref: '#/components/schemas/QuizView'
        reactions:
          $ref: '#/components/schemas/ReactionTotals'
        rev:
          type: integer
          description: Rev is the revision. Later events have the same or a higher one, until the next snapshot.
        room:
          $ref: '#/components/schemas/RoomView'
        you:
          type: object
          required: [role]
          properties:
            arena:
              $ref: '#/components/schemas/QuizOwnFloor'
            chat:
              $ref: '#/components/schemas/ChatBatch'
            hands:
              $ref: '#/components/schemas/ReactionOwnHand'
            points:
              $ref: '#/components/schemas/PointsOwn'
            polls:
              type: object
              additionalProperties:
                type: object
                required: [seq]
                properties:
                  choices:
                    type: array
                    description: 'Choices are indexes of options: in a ranking all of them, the best first.'
                    items:
                      type: integer
                  seq:
                    type: integer
                  value:
                    type: number
                    description: Value is a rating or a number.
                  words:
                    type: array
                    items:
                      type: string
            qa:
              $ref: '#/components/schemas/QaOwn'
            questions:
              type: object
              additionalProperties:
                type: object
                required: [seq]
                properties:
                  seq:
                    type: integer
                  text:
                    type: string
            quiz:
              $ref: '#/components/schemas/QuizOwn'
            role:
              type: string
              enum: [host, moderator, display, participant]
            room:
              $ref: '#/components/schemas/RoomSeat'
  securitySchemes:
    token:
      scheme: bearer
      type: http
