-- Changes nothing. The prelude's write makes its caller wait for a replica.
return { 'ok' }
