package activity

import (
	"plenum/events"
	"plenum/modules/command"
	"plenum/redisstore"
)

// Module lists what the agenda adds, once for all kinds.
func (a *Agenda) Module() command.Module {
	return command.Module{
		Commands: []command.Command{
			command.New("agenda.reorder", "PUT /rooms/:id/agenda", command.Host, a.reorder, "Reorder a room's polls and questions."),
		},
		Hears: []events.Subscription{
			events.Unsaved(redisstore.KindAgenda).Work(a.save),
		},
		Broadcasts: []command.Broadcast{
			command.Event("agenda.changed", command.Host, command.AtOnce, a.readOrder, "Items were added, deleted or reordered."),
		},
		Parts:  []command.Projection{command.Part("agenda", a.readIDs)},
		EndRun: a.endRun,
	}
}

// Module lists the life cycle of one kind. The kind adds its own way to answer.
func (k *Kind[S, V, T, C]) Module(own ...command.Command) command.Module {
	const host, everyone = command.Host, command.Everyone
	name := k.rules.Name
	inRoom, item := "/rooms/:id/"+name+"s", "/"+name+"s/:id"
	return command.Module{
		Commands: append([]command.Command{
			command.New(name+".create", "POST "+inRoom, host, k.create, "Prepare a "+name+", or launch it at once."),
			command.New(name+".batch", "POST "+inRoom+"/batch", host, k.createMany, "Prepare many at once, all or none.").Allowing(4 << 20),
			command.New(name+".get", "GET "+item, everyone, k.get, "Read a "+name+". Only the host sees drafts."),
			command.New(name+".edit", "PUT "+item, host, k.edit, "Replace a draft."),
			command.New(name+".delete", "DELETE "+item, host, k.delete, "Delete a "+name+" with its results."),
			command.New(name+".duplicate", "POST "+item+"/duplicate", host, k.duplicate, "Make a new draft from a "+name+"."),
			command.New(name+".open", "POST "+item+"/open", host, k.open, "Open a draft and put it on the projector."),
			command.New(name+".extend", "POST "+item+"/extend", host, k.extend, "Move the deadline, to at most 7200 seconds from now."),
			command.New(name+".close", "POST "+item+"/close", host, k.close, "Close before the deadline."),
			command.New(name+".reveal", "POST "+item+"/reveal", host, k.reveal, "Show withheld results to everyone."),
			command.New(name+".voters", "GET "+item+"/voters", host, k.voters, "List who answered: after the close, unless the "+name+" is named."),
		}, own...),
		Hears: []events.Subscription{
			events.Expired(name).Work(k.expire),
		},
		Broadcasts: []command.Broadcast{
			command.Event(name+".drafted", host, command.AtOnce, k.readItem, "A draft was made or changed."),
			command.Event(name+".discarded", host, command.AtOnce, readDeleted, "A draft was deleted."),
			command.Event(name+".opened", everyone, command.AtOnce, k.readItem, "A "+name+" opened."),
			command.Event(name+".updated", everyone, command.AtOnce, k.readItem, "The deadline moved, or more or less of the results is shown."),
			command.Event(name+".closed", everyone, command.AtOnce, k.readItem, "A "+name+" closed.").Replacing(name + ".tally"),
			command.Event(name+".deleted", everyone, command.AtOnce, readDeleted, "A "+name+" was deleted."),
			command.Event(name+".tally", everyone, command.Paced, k.readTally, "More people answered. It replaces the last tally. From 700 phones on, they get none while the results are hidden from them."),
		},
		Parts:     []command.Projection{command.Part(name+"s", k.readAll)},
		Recorders: []command.Recorder{{Kind: name, Read: k.record}},
	}
}
